"""One folder for each game. `engine/registry.py` finds them, and no shared code imports one."""
