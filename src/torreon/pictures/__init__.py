"""Positions as SVG, for notebooks. The standard library is all that it needs."""
