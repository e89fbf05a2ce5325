"""How kernels are compiled, under names that a type checker can follow.

Numba compiles a kernel again only when its own file changes. After changing one that other files
call, delete the `__pycache__` folders here.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

shared_range = cast("Callable[[int], Iterable[int]]", numba.prange)
"""A loop whose turns `parallel_kernel` shares out among the cores."""


def kernel(function: F) -> F:
    return cast("F", numba.njit(cache=True, nogil=True)(function))


def parallel_kernel(function: F) -> F:
    return cast("F", numba.njit(cache=True, nogil=True, parallel=True)(function))
