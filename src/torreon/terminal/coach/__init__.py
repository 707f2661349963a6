"""The coach in the terminal: hints, reviews and the analysis of a position."""
