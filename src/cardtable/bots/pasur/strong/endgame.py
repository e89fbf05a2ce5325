"""An exact search of a two-player last batch, in which the opponent holds every unseen card."""

from collections.abc import Sequence

from cardtable.core.actions import Action
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.pasur.captures import makes_sur, moves
from cardtable.games.pasur.scoring import CLUBS, MOST_CLUBS, POINTS, SUR
from cardtable.games.pasur.view import PasurView

_BEYOND = 1000
_CLUB = 128
"""A tally is a lead in points, plus this for each club of the seat that is searching."""
_TALLIES = (
    [POINTS[card] + _CLUB * (card in CLUBS) for card in FRESH_DECK],
    [-POINTS[card] for card in FRESH_DECK],
)


def solve(view: PasurView, theirs: Sequence[Card]) -> Action:
    """The action that ends with the greatest lead against the best replies."""
    assert view.seat is not None
    sides = view.seat, 1 - view.seat

    def lead(
        turn: int,
        cards: Sequence[Card],
        waiting: Sequence[Card],
        pool: Sequence[Card],
        move: tuple[Card, tuple[Card, ...]],
        tally: int,
        last: int,
        floor: int,
        ceiling: int,
    ) -> int:
        """The mover's final lead after `move`, if it is between the bounds. Turn 0 is ours."""
        card, taken = move
        sign = -1 if turn else 1
        if taken:
            pool = [lying for lying in pool if lying not in taken]
            tally += _tally(turn, (card, *taken))
            last = turn
            if not pool and makes_sur(view, sides[turn], card, last_batch=True):
                tally += sign * SUR
        else:
            pool = [*pool, card]
        if not waiting:
            return sign * _final_lead(tally + _tally(last, pool))
        kept = [other for other in cards if other != card]
        for reply in moves(waiting, pool):
            answer = lead(1 - turn, waiting, kept, pool, reply, tally, last, -ceiling, -floor)
            ceiling = min(ceiling, -answer)
            if ceiling <= floor:
                break
        return ceiling

    start = _CLUB * len(CLUBS.intersection(view.piles[view.seat]))
    taker = int(view.last_capture != view.seat)
    best, most = view.legal[0], -_BEYOND
    for action in view.legal:
        first = action.cards[0], action.cards[1:]
        result = lead(0, view.cards, theirs, view.board, first, start, taker, most, _BEYOND)
        if result > most:
            best, most = action, result
    return best


def _tally(turn: int, cards: Sequence[Card]) -> int:
    return sum(map(_TALLIES[turn].__getitem__, cards))


def _final_lead(tally: int) -> int:
    clubs = round(tally / _CLUB)
    return tally - _CLUB * clubs + (MOST_CLUBS if 2 * clubs > len(CLUBS) else -MOST_CLUBS)
