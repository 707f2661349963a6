"""The static site: `build` writes it, and `host` is the part that runs in the browser."""
