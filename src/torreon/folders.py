"""Where Torreón keeps things: the platform's own folders, or `TORREON_HOME` in place of both."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def data_folder() -> Path:
    return _home() or user_data_path("torreon", appauthor=False)


def cache_folder() -> Path:
    return _home() or user_cache_path("torreon", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("TORREON_HOME")
    return Path(home).expanduser().absolute() if home else None
