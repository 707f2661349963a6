"""What `simulate`, `compare` and `suggest` share."""
