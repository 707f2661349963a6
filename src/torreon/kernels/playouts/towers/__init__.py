"""Towers, compiled. Seats count from 0, and towers run on from seat to seat."""
