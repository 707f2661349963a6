"""The sheets that every game has."""
