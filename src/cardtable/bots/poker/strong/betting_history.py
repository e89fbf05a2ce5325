"""The betting so far, retold as what each move cost and what it faced."""

from typing import Literal

from msgspec import Struct

from cardtable.games.poker.view import PokerView

_LIVE_POSTS = ("small-blind", "big-blind", "straddle", "post")


class PricedAction(Struct, frozen=True):
    """One check, call or raise. A bet is a raise."""

    kind: Literal["check", "call", "raise"]
    board: int
    """How many board cards were out."""
    raises: int
    """How many raises came before it in its round."""
    size: float
    """The raise that it made or called, as a share of the pot."""
    blinds: float
    """The chips that it put in, in big blinds."""


def moves_by_seat(view: PokerView) -> list[list[PricedAction]]:
    """Each seat's moves in this hand, in order."""
    moves: list[list[PricedAction]] = [[] for _ in view.stacks]
    bets = [0] * len(moves)
    pot = board = raises = 0
    for event in view.events:
        seat, kind, chips = event.seat, event.type, event.amount
        # The amount of a second board is 1. Its cards start no round of their own.
        if kind == "board" and not chips:
            board, raises, bets = board + len(event.cards), 0, [0] * len(moves)
        if seat is None:
            continue
        if kind in ("ante", "dead-blind"):
            pot += chips
            continue
        if kind == "check":
            moves[seat].append(PricedAction("check", board, raises, 0, 0))
        elif kind == "call":
            size = chips / max(1, pot - chips)
            moves[seat].append(PricedAction("call", board, raises, size, chips / view.big_blind))
        elif kind in ("bet", "raise"):
            size = (chips - max(bets)) / (pot + max(bets) - bets[seat])
            chips -= bets[seat]
            moves[seat].append(PricedAction("raise", board, raises, size, chips / view.big_blind))
            raises += 1
        elif kind not in _LIVE_POSTS:
            continue
        bets[seat] += chips
        pot += chips
    return moves
