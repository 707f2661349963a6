"""Numba's decorators, with the options that the solvers and the playouts need."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

_compile: Any = njit

# The loops allocate nothing, so Numba's reference counting (`_nrt`) would only cost time.
# Without wrappers, they compile sooner.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def inlined(function: Function) -> Function:
    """Compiles a function that only other compiled code calls."""
    return cast(Function, _compile(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Compiles a solver's function that Python calls, from several threads at once."""
    return cast(Function, _compile(nogil=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compiles a playout's entry point, which is cached on disk and releases the GIL."""
    try:
        return cast(Function, _compile(cache=True, nogil=True)(function))
    except RuntimeError:  # There is no folder that the cache may be written to.
        return cast(Function, _compile(nogil=True)(function))


def source_digest() -> str:
    """Hashes the source of all the playouts.

    Numba's cache notices changes to an entry's own file and to its closure, but not to the files
    that it calls. So each entry holds this in its closure.
    """
    sources = [Path(__file__), *sorted(Path(__file__).parent.glob("**/playout/*.py"))]
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
