"""The actions and observations of Towers."""
