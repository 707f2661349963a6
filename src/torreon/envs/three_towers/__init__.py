"""The actions and observations of The Three Towers."""
