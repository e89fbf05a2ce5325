"""Sets of cards or seats as the bits of one integer, for kernels."""

from typing import Any

from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from cardtable.fast.compiling import kernel

Array = NDArray[Any]

CLUBS = 0x1111111111111
"""Shifted left by a suit's number, it is that suit."""


@kernel
def lowest(bits: int) -> int:
    return trailing_zeros(bits)  # type: ignore[call-arg]


@kernel
def count(bits: int) -> int:
    found = 0
    while bits:
        bits, found = bits & bits - 1, found + 1
    return found


@kernel
def first_from(start: int, bits: int) -> int:
    """The first of `bits` at or after `start`, going round."""
    return lowest(bits >> start << start or bits)


@kernel
def flag(row: Array, start: int, bits: int) -> None:
    """Put a 1 in `row`, from `start` on, for each of `bits`."""
    while bits:
        row[start + lowest(bits)] = 1
        bits &= bits - 1
