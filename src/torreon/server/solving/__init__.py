"""Solves that visitors ask for."""
