"""The `casual` Hokm player: rules of thumb over a count of the cards, with no search.

It spends a card on a trick when that adds more to its side's chance than the card would be worth
later. So it wins cheaply, ruffs, and leaves alone a trick that its partner has safe. The weights
are in tricks, and were fitted by play against `random`.
"""

from random import Random

from cardtable.bots.hokm import before_tricks
from cardtable.bots.hokm.counting import CardCount
from cardtable.core.actions import Action
from cardtable.core.cards import Card
from cardtable.games.hokm.view import HokmView


def choose(view: HokmView, rng: Random) -> Action:
    """The action for the seat to act. The same view always gets the same one."""
    if view.trump is None or view.seat is None:
        return before_tricks.name_trump(view)
    if view.phase == "discard":
        return before_tricks.discard(view, view.trump)
    if view.offered is not None:
        return before_tricks.draw(view, view.trump, view.offered)
    if len(view.legal) == 1:
        return view.legal[0]
    count = CardCount(view, view.seat, view.trump)
    merit = _as_follower if view.board else _as_leader
    return max(view.legal, key=lambda action: merit(action.cards[0], count))


def _worth(card: Card, count: CardCount) -> float:
    """About how many tricks the card would take if kept. Of equals, the lower goes first."""
    suit, above, tiebreak = card & 3, count.above(card), count.heights[card] / 1000
    if suit == count.trump:
        return 0.27 + 0.5 * 0.65**above + tiebreak
    worth = 0.55 * 0.8**above * (1 - 0.7 * count.ruffed[suit])
    if count.trump is not None and count.unseen[count.trump]:
        # While trumps are out, a card is worth less if this seat holds more of its suit than are
        # still unseen.
        worth *= min(1, (len(count.unseen[suit]) + 1) / count.lengths[suit])
    return worth + tiebreak


def _shortness(suit: int, count: CardCount) -> float:
    """How near playing this suit brings the seat to ruffing it, from 0 to 1."""
    if count.trump is None or suit == count.trump or not count.lengths[count.trump]:
        return 0.0
    return 1 / count.lengths[suit]


def _as_follower(card: Card, count: CardCount) -> float:
    return count.chance(card) - _worth(card, count) + 0.04 * _shortness(card & 3, count)


def _as_leader(card: Card, count: CardCount) -> float:
    """Cash winners while they stand, work towards a void, and draw trumps from strength."""
    suit, chance, top = card & 3, count.chance(card), not count.above(card)
    merit = chance - 0.7 * _worth(card, count) + 0.1 * _shortness(suit, count)
    if top:
        merit += 0.45 * chance
    out = len(count.unseen[suit])
    if suit == count.trump and any(count.holds(rival, suit, out) for rival in count.rivals):
        merit += 0.07 * (count.lengths[suit] - out / (count.view.players - 1)) - 0.2
    return merit
