"""Rebuilds the data that `hard` plays by: `python -m fitting`."""
