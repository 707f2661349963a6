"""Says how to install an extra that a command, a route or a function needs."""

from importlib.util import find_spec

from torreon.errors import TorreonError
from torreon.language import Message

_MODULES = {
    "lab": ("numba", "numpy", "scipy"),
    "cluster": ("dask", "distributed", "numba", "numpy", "scipy"),
    "postgres": ("psycopg",),
    "envs": ("gymnasium", "pettingzoo", "pyspiel"),
}


def require_extra(extra: str) -> None:
    """Call it before importing anything from the extra."""
    if not all(map(find_spec, _MODULES[extra])):
        raise TorreonError(Message("cli.error.extra", extra=extra))
