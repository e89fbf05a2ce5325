"""SplitMix64 for kernels: the same streams as `games/poker/range_deals.py` makes."""

import numpy as np

from cardtable.fast.compiling import kernel
from cardtable.games.poker import range_deals

_GAMMA = np.uint64(range_deals.GAMMA)
_MIX_ONE, _MIX_TWO = np.uint64(range_deals.MIX_ONE), np.uint64(range_deals.MIX_TWO)


@kernel
def _mixed(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * _MIX_ONE
    word = (word ^ word >> np.uint64(27)) * _MIX_TWO
    return word ^ word >> np.uint64(31)


@kernel
def stream_start(seed: np.uint64, number: int) -> np.uint64:
    """The state that stream `number` of a seed starts in."""
    return _mixed(seed ^ _mixed(np.uint64(number + 1)))


@kernel
def next_word(state: np.uint64) -> tuple[np.uint64, int]:
    """The next state, and 64 random bits. They are signed, so that they mix with other integers."""
    state += _GAMMA
    return state, np.int64(_mixed(state))  # type: ignore[return-value]
