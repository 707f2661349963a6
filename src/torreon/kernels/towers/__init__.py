"""The compiled playout and solver of Towers."""
