"""A strong bot's choice, with a reason that the page can put into words."""

from time import monotonic
from typing import Literal

from msgspec import Struct

from cardtable.core.actions import Action

GUARD_SECONDS = 2.0

Reason = Literal[
    "forced",  # The only move.
    "best",  # It did best over the deals that were tried.
    # Poker. `chance` is the percentage of winning, and `needed` what a call must have.
    "value",  # chance
    "good-price",  # chance, needed
    "bad-price",  # chance, needed
    "free",  # chance
    "bluff",
    "blueprint",  # chance, needed, and how `often` the expert does this
    # Hokm.
    "trump",
    "takes-trick",
    "partner-has-it",
    "saves-cards",
    # Pasur.
    "sur",
    "points",  # points
    "safe",
]


class Advice(Struct, frozen=True):
    action: Action
    reason: Reason
    details: dict[str, int] = {}


def overdue(started: float) -> bool:
    """Whether a search that began at this `monotonic` time must stop short of its samples."""
    return monotonic() - started > GUARD_SECONDS
