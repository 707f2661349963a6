"""The static site: `build` writes it, and `host` is the part that runs in the browser."""

from torreon.errors import TorreonError


class SiteError(TorreonError):
    """A site that could not be written."""
