from torreon.errors import TorreonError


class SiteError(TorreonError):
    """A site that could not be written."""
