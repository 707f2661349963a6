"""How the solvers' inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# The loops allocate nothing, so Numba's reference counting (`_nrt`) would only cost time.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compiles a function that Python calls, from several threads at once."""
    return cast(Function, njit(nogil=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Compiles a function that only kernels call."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
    return cast(Function, njit(**options)(function))
