"""The Three Towers, compiled. Seats count from 0, and plots run on from seat to seat."""
