"""Each game as numbers, from one seat's view alone. `rl` uses this, and `fast` is held to it.

A move is a sequence of one or more action numbers, and no move's sequence is the start of
another's. Features lie between 0 and 1, and list the seats in rising order from the viewer's own.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardtable.core.actions import Action
from cardtable.core.cards import SUITS, Card
from cardtable.core.hand import View
from cardtable.games import new_hand
from cardtable.games.hokm import HokmView
from cardtable.games.pasur import PasurView
from cardtable.games.poker import PokerView

Moves = dict[tuple[int, ...], str]

_HOLDEM = {"stacks": (200, 200), "blinds": (1, 2)}
_HOLDEM_OPTIONS = (*_HOLDEM, "ante", "button", "limit", "dead_blinds")
_STREETS = 4
TRUMPS = (*SUITS, "saras", "naras", "tak-naras")
_HOKM_WORDS = (*(f"trump {trump}" for trump in TRUMPS), "keep", "reject", "redeal")


class Encoding(NamedTuple):
    actions: int
    moves: Callable[[Any], Moves]
    features: Callable[[Any], list[float]]


def flags(chosen: Iterable[object], among: Iterable[object] = range(52)) -> list[float]:
    """1 for each of `among`, by default the cards, that is chosen."""
    chosen = set(chosen)
    return [float(each in chosen) for each in among]


def _from(seat: int | None, players: int) -> Sequence[int]:
    return [((seat or 0) + step) % players for step in range(players)]


def _holdem_moves(view: PokerView) -> Moves:
    numbers = {"fold": 0, "check": 1, "call": 1}
    moves: Moves = {(numbers[action],): action for action in view.legal if action in numbers}
    if raises := [action.amount for action in view.legal if action.verb == "raise"]:
        least, most = raises[0], raises[-1]
        pot, bet = view.pot + sum(view.bets) + view.to_call, max(view.bets)
        for number, amount in enumerate((least, bet + pot // 2, bet + pot, most), start=2):
            if least <= amount <= most:
                moves[number,] = f"raise {amount}"
    return moves


def _holdem_features(view: PokerView) -> list[float]:
    seats = _from(view.seat, len(view.stacks))
    chips = sum(view.stacks) + sum(view.bets) + view.pot
    raised_to = [[0.0] * _STREETS for _ in seats]
    street = 0
    for event in view.events:
        if event.type == "board":
            street += 1
        elif event.type in ("bet", "raise") and event.seat is not None:
            raised_to[event.seat][street] = event.amount / chips
    features = flags(view.cards) + flags(view.board) + flags([street], range(_STREETS))
    features += [view.pot / chips, view.to_call / chips, view.big_blind / chips]
    for seat in seats:
        features += [seat == view.button, view.in_hand[seat]]
        features += [view.stacks[seat] / chips, view.bets[seat] / chips, *raised_to[seat]]
    return features


def _card_moves(view: HokmView | PasurView) -> Moves:
    return {
        tuple(map(int, action.cards)) or (52 + _HOKM_WORDS.index(action),): action
        for action in view.legal
    }


def _hokm_features(view: HokmView) -> list[float]:
    played: list[list[Card]] = [[] for _ in range(view.players)]
    voids: list[set[str]] = [set() for _ in range(view.players)]
    trick: list[Card] = []
    for event in view.events:
        if event.type == "trick":
            trick = []
        elif event.type == "play" and event.seat is not None and (card := event.cards[0]):
            trick.append(card)
            played[event.seat].append(card)
            if card.suit != trick[0].suit:
                voids[event.seat].add(trick[0].suit)
    features = flags(view.cards) + flags(view.discards) + flags([view.offered])
    features += flags([view.trump], TRUMPS) + flags([c.suit for c in view.board[:1]], SUITS)
    features += [*flags([view.phase], ("trump", "discard", "draw", "play")), view.stock / 52]
    for seat in _from(view.seat, view.players):
        features += flags(played[seat]) + flags(set(played[seat]) & set(view.board))
        features += [*flags(voids[seat], SUITS), seat == view.hakem, seat == view.leader]
        features.append(view.tricks[view.sides[seat]] / 17)
    return features


def _pasur_features(view: PasurView) -> list[float]:
    features = flags(view.cards) + flags(view.board) + flags([view.buried])
    features += [view.stock / 52, view.last_batch]
    for seat in _from(view.seat, view.players):
        side = view.sides[seat]
        features += [*flags(view.piles[side]), seat == view.dealer, side == view.last_capture]
        features += [view.held[seat] / 4, view.surs[side] / 26]
        features.append(min(view.scores[side] / view.target, 1))
    return features


ENCODINGS = {
    "holdem": Encoding(6, _holdem_moves, _holdem_features),
    "hokm": Encoding(52 + len(_HOKM_WORDS), _card_moves, _hokm_features),
    "pasur": Encoding(52, _card_moves, _pasur_features),
}


class Episodes(NamedTuple):
    """What all episodes of one game with the same options have in common."""

    options: dict[str, Any]
    players: int
    actions: int
    features: int
    """The size of an observation: a view's features, and a flag for each action picked so far."""


def episodes_of(game: str, options: Mapping[str, Any]) -> Episodes:
    """Check a game and its options, or raise a `ValueError` that names the fault."""
    if not isinstance(game, str) or game not in ENCODINGS:
        raise ValueError(f"no environment for {game!r:.40}: choose from {', '.join(ENCODINGS)}")
    if game == "holdem":
        if unknown := options.keys() - _HOLDEM_OPTIONS:
            raise ValueError(f"{min(unknown)} is no option here: use {_HOLDEM_OPTIONS}")
        options = {**_HOLDEM, **options}
    sample, encoding = new_hand(game, **options), ENCODINGS[game]
    if sample.to_act is None:
        raise ValueError("the forced bets leave nothing to decide: give larger stacks")
    view: Any = sample.view(0)
    players = len(view.stacks) if game == "holdem" else view.players
    size = len(encoding.features(view)) + encoding.actions
    return Episodes(dict(options), players, encoding.actions, size)


def action_numbers(view: View, action: str) -> tuple[int, ...]:
    """The numbers that make a legal action of this view: one, or one for each of its cards.

    An environment needs only as many of them as leave one legal move. Raises `ValueError` for an
    action that has none, such as a raise of another size.

    >>> action_numbers(new_hand("holdem", stacks=[200, 200]).view(1), "raise 6")
    (4,)
    """
    moves = _moves_of(view)
    for numbers, move in moves.items():
        if sorted(move.split()) == sorted(str(action).split()):
            return numbers
    raise ValueError(
        f"{action!r:.40} has no number here: choose from {sorted(set(moves.values()))}"
    )


def action_of(view: View, *numbers: int) -> Action:
    """The one legal action of this view that begins with these numbers, or a `ValueError`.

    >>> action_of(new_hand("holdem", stacks=[200, 200]).view(1), 4)
    'raise 6'
    """
    fits = [move for steps, move in _moves_of(view).items() if steps[: len(numbers)] == numbers]
    if len(fits) != 1:
        found = f"{len(fits)} moves begin so: add the next card" if fits else "that is masked"
        raise ValueError(f"action {list(numbers)!r:.40}: {found}")
    return Action(str(fits[0]))


def _moves_of(view: View) -> Moves:
    if not isinstance(view, View) or view.game not in ENCODINGS:
        raise ValueError(f"view must be one of {', '.join(ENCODINGS)}, not {view!r:.40}")
    return ENCODINGS[view.game].moves(view)
