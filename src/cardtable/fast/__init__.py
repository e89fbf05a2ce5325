"""Bulk work on Numba kernels. It needs the extra `fast`.

Each kernel is tested against the plain engine, which stays the reference. Importing this package
also makes `cardtable.equity` use kernels for hold'em, with the same answers. A kernel is compiled
when it is first called, and the compiled code is kept on disk for later runs.
"""

try:
    from cardtable.fast.batches import Batch, Steps, batch
    from cardtable.fast.equity import KernelCounting
    from cardtable.fast.ranks import evaluate_many
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("llvmlite", "numba", "numpy"):
        raise
    message = f"cardtable.fast needs {error.name}: in the clone, pip install '.[fast]'"
    raise ModuleNotFoundError(message, name=error.name) from None

from cardtable.games.poker.equity import KERNELS

KERNELS.counting = KernelCounting()

__all__ = ["Batch", "Steps", "batch", "evaluate_many"]
