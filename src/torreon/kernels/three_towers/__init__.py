"""The compiled playout and solver of The Three Towers."""
