"""The Three Towers in a terminal."""
