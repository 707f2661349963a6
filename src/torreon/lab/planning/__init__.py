"""What to play: variants, players and the matches between them."""
