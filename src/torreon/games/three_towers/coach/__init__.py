"""What the coach knows of The Three Towers."""
