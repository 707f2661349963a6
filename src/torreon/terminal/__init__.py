"""Shows games in a terminal."""
