"""Many games at once, for learning by self-play."""

from operator import index
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardtable.core.actions import IllegalAction
from cardtable.fast.bits import Array
from cardtable.fast.compiling import kernel
from cardtable.fast.games import hokm, holdem, pasur
from cardtable.fast.random_words import next_word
from cardtable.games.encodings import episodes_of

MOST_GAMES = 2**20

_KERNELS: dict[str, Any] = {"holdem": holdem, "hokm": hokm, "pasur": pasur}


class Steps(NamedTuple):
    """Where each game of a batch stands. Every array has one row a game, and is the caller's own.

    Read an array as `steps.done` or as `steps["done"]`.
    """

    observation: NDArray[np.float32]
    """What the seat to act may know, as in `cardtable.rl`."""
    action_mask: NDArray[np.int8]
    to_act: NDArray[np.int64]
    rewards: NDArray[np.float64]
    """For each seat, its payoff if the last step ended the game, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether the last step ended the game. The other arrays but `rewards` are then the next's."""

    def __getitem__(self, key: Any) -> Any:
        if key in self._fields:
            return getattr(self, key)
        return tuple.__getitem__(self, key)


class Batch:
    """`size` games that step together. `batch` makes one.

    `decks` has the deck of each game's open hand, as card numbers. With `new_hand` it replays that
    hand in the plain engine.
    """

    def __init__(self, game: str, size: int, seed: int | None, options: dict[str, Any]) -> None:
        episodes = episodes_of(game, options)
        self.size = _whole("size", size)
        if not 1 <= self.size <= MOST_GAMES:
            raise ValueError(f"size must be from 1 to {MOST_GAMES:,}, not {size}")
        self.players, self.actions = episodes.players, episodes.actions
        self.features = episodes.features
        self._kernels = _KERNELS[game]
        try:
            self._rules = self._kernels.rules_of(episodes.options)
        except OverflowError:
            raise ValueError("the blinds or the ante are too large for a batch") from None
        self._rows = np.zeros((self.size, self._kernels.WIDTH), np.int64)
        self._decks = np.zeros((self.size, 52), np.int64)
        self._mask: Array | None = None
        self._seed(seed)

    @property
    def decks(self) -> NDArray[np.int64]:
        return self._decks.copy()

    def reset(self, seed: int | None = None) -> Steps:
        """Deal every game anew. A `seed` fixes these deals and the later ones."""
        if seed is not None:
            self._seed(seed)
        self._deal(np.ones(self.size, np.bool_))
        return self._steps(np.zeros((self.size, self.players)), np.zeros(self.size, np.bool_))

    def step(self, actions: ArrayLike) -> Steps:
        """Pick one action number in each game. A game that ends is dealt again.

        Raises `ValueError`, and changes nothing, for a wrong shape or a masked action.
        """
        if self._mask is None:
            raise ValueError("no hand is dealt yet: call reset() first")
        try:
            given = np.asarray(actions)
        except ValueError:
            raise ValueError(f"actions must be a flat list of {self.size} integers") from None
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            found = f"{given.dtype} of the shape {given.shape}"
            raise ValueError(f"actions must be integers of the shape ({self.size},), not {found}")
        picked = given.astype(np.int64)
        if (game := _first_masked(self._mask, picked)) >= 0:
            offered = np.flatnonzero(self._mask[game]).tolist()
            raise IllegalAction(
                f"action {given[game]} is masked in game {game}: choose from {offered}"
            )
        rewards, done = np.zeros((self.size, self.players)), np.zeros(self.size, np.bool_)
        self._kernels.move(self._rows, self._rules, picked, rewards, done)
        self._deal(done.copy())
        return self._steps(rewards, done)

    def _seed(self, seed: int | None) -> None:
        words = Random(None if seed is None else _whole("seed", seed)).randbytes(8 * self.size)
        self._streams = np.frombuffer(words, "<u8").astype(np.uint64)

    def _deal(self, due: Array) -> None:
        while due.any():
            _shuffle(self._decks, self._streams, due)
            self._kernels.deal(self._rows, self._rules, self._decks, due)

    def _steps(self, rewards: Array, done: Array) -> Steps:
        observation = np.zeros((self.size, self.features), np.float32)
        self._mask = mask = np.zeros((self.size, self.actions), np.int8)
        self._kernels.observe(self._rows, self._rules, observation, mask)
        return Steps(observation, mask.copy(), self._rows[:, 0].copy(), rewards, done)


def batch(game: str, size: int, *, seed: int | None = None, **options: Any) -> Batch:
    """Make `size` games of `holdem`, `hokm` or `pasur`, with `cardtable.rl`'s actions and options.

    Raises `ValueError` for another game, or a bad size, seed or option.

    >>> games = batch("hokm", 3, seed=1)
    >>> games.step(games.reset().action_mask.argmax(1)).observation.shape
    (3, 678)
    """
    return Batch(game, size, seed, options)


def _whole(name: str, value: Any) -> int:
    try:
        return index(value)
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r:.40}") from None


@kernel
def _first_masked(masks: Array, actions: Array) -> int:
    for game, action in enumerate(actions):
        if not (0 <= action < masks.shape[1] and masks[game, action]):
            return game
    return -1


@kernel
def _shuffle(decks: Array, streams: Array, due: Array) -> None:
    for game in np.flatnonzero(due):
        deck, state = decks[game], streams[game]
        for card in range(52):
            state, word = next_word(state)
            place = (word >> 16 & 0xFFFFFFFFFFFF) * (card + 1) >> 48
            deck[card] = deck[place]
            deck[place] = card
        streams[game] = state
