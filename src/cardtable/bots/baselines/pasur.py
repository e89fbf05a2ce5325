"""The greedy Pasur player, who never looks at what a move leaves behind."""

from random import Random

from cardtable.core.actions import Action
from cardtable.games.pasur.captures import makes_sur
from cardtable.games.pasur.scoring import CLUBS, MOST_CLUBS, POINTS, SUR
from cardtable.games.pasur.view import PasurView


def greedy(view: PasurView, rng: Random) -> Action:
    """The most points now, a club counting as its share of the seven; then the most cards.

    With nothing to take, it lays the card that is worth the least. Chance picks among equals.
    """
    assert view.seat is not None
    side = view.sides[view.seat]

    def worth(action: Action) -> tuple[float, int]:
        cards = action.cards
        clubs = len(CLUBS.intersection(cards))
        points = sum(POINTS[card] for card in cards) + clubs * MOST_CLUBS / len(CLUBS)
        if len(cards) == 1:
            return -points, 0
        sur = len(cards) > len(view.board) and makes_sur(view, side, cards[0], view.last_batch)
        return points + SUR * sur, len(cards)

    best = max(map(worth, view.legal))
    return rng.choice([action for action in view.legal if worth(action) == best])
