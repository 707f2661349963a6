"""Drawings for the printed kit and for notebooks.

A `figure` draws itself with any `pen`: the one in `pdf`, which needs ReportLab, or the one in
`svg`, which needs only the standard library.
"""
