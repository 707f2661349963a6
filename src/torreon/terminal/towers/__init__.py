"""Towers in a terminal."""
