"""What is counted in games, and the figures that follow from the counts."""
