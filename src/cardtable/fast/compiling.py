"""How kernels are compiled, under names that a type checker can follow.

Numba compiles a kernel again only when its own file changes. After changing one that other files
call, delete the `__pycache__` folders here.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

CORES: int = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]


def kernel(function: F) -> F:
    return cast("F", numba.njit(cache=True, nogil=True)(function))


def on_all_cores(work: Callable[..., None], tasks: int, *given: object) -> None:
    """Call a kernel as `work(first, step, *given)`, so that each core takes every `step`th task.

    Numba's own threads would kill any process that is forked later, or any second caller.
    """
    if (step := min(CORES, tasks)) < 2:
        work(0, 1, *given)
        return
    with ThreadPoolExecutor(step - 1) as pool:
        others = [pool.submit(work, first, step, *given) for first in range(1, step)]
        work(0, step, *given)
    for other in others:
        other.result()
