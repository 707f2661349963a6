"""Solves The Three Towers."""
