"""What the coach knows of Towers."""
