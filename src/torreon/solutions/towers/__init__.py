"""The solved table of Towers."""
