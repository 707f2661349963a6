"""How the playouts are compiled and cached."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

_compile: Any = njit

_INNER_OPTIONS = {
    # Without wrappers it compiles sooner.
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    # Nothing here allocates, so reference counting would only cost time.
    "_nrt": False,
    "forceinline": True,
    "error_model": "numpy",
}


def inner(function: Function) -> Function:
    """Compiles a function that only other compiled code calls."""
    return cast(Function, _compile(**_INNER_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compiles a function that Python calls. It is cached on disk, and releases the GIL."""
    try:
        return cast(Function, _compile(cache=True, nogil=True)(function))
    except RuntimeError:  # There is no folder that the cache may be written to.
        return cast(Function, _compile(nogil=True)(function))


def source_digest() -> str:
    """Hashes the source of all the playouts.

    Numba's cache notices changes to an entry's own file and to its closure, but not to the files
    that it calls. So each entry holds this in its closure.
    """
    sources = sorted(Path(__file__).parents[1].glob("**/playout/*.py"))
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
