"""Solves Towers."""
