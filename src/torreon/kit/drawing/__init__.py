"""Pens, letters and the art that the kit shares with the screen."""
