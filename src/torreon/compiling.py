"""Numba's decorators, with the options that the solvers and the playouts need."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

_compile: Any = njit

# The loops allocate nothing, so Numba's reference counting (`_nrt`) would only cost time.
# Without wrappers, they compile sooner.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
# The rules are among these because their constants are compiled in.
_COMPILED_SOURCES = ("compiling.py", "**/playout/*.py", "**/solver/*.py", "games/*/rules/*.py")


def inlined(function: Function) -> Function:
    """Compiles a function that only other compiled code calls."""
    return cast(Function, _compile(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Compiles a function that Python calls. It releases the GIL, and is cached on disk."""
    # Numba's cache notices changes to a function's own file, but not to the files that it calls.
    # The cache goes by the function's name, so that gets a digest of them all.
    function.__qualname__ += f"_{_source_digest()}"
    try:
        return cast(Function, _compile(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # There is no folder that the cache may be written to.
        return cast(Function, _compile(nogil=True, **_OPTIONS)(function))


@cache
def _source_digest() -> str:
    package = Path(__file__).parent
    sources = sorted(path for pattern in _COMPILED_SOURCES for path in package.glob(pattern))
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
