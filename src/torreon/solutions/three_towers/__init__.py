"""The solved table of The Three Towers."""
