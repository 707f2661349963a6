"""The public names for writing a house rule: one module for each game."""
