"""The `casual` Hokm player: rules of thumb over a count of the cards, with no search.

It spends a card on a trick when that adds more to its side's chance than the card would be worth
later. So it wins cheaply, ruffs, and leaves alone a trick that its partner has safe.
"""

from random import Random

from cardtable.bots.hokm import building
from cardtable.bots.hokm.counting import Count
from cardtable.core.actions import Action
from cardtable.core.cards import Card
from cardtable.games.hokm.view import HokmView

K = dict(side=0.55, decay=0.6, tdecay=0.6, risk=0.8, tr=0.35, trtop=0.55, short=0.03, cash=0.35, tcash=0.1, draw=0.08, lw=1.0, ls=0.05, tl=0.0)


def choose(view: HokmView, rng: Random) -> Action:
    """The action for the seat to act. The same view always gets the same one."""
    if view.trump is None or view.seat is None:
        return building.name_trump(view)
    if view.phase == "discard":
        return building.discard(view, view.trump)
    if view.offered is not None:
        return building.draw(view, view.trump, view.offered)
    if len(view.legal) == 1:
        return view.legal[0]
    count = Count(view, view.seat, view.trump)
    merit = _as_follower if view.board else _as_leader
    return max(view.legal, key=lambda action: merit(action.cards[0], count))


def _worth(card: Card, count: Count) -> float:
    """About how many tricks the card would take if it were kept."""
    suit, above = card & 3, count.above(card)
    if suit == count.trump:
        return K["tr"] + K["trtop"] * K["tdecay"] ** above + count.heights[card] / 1000
    return K["side"] * K["decay"] ** above * (1 - K["risk"] * count.ruffed[suit]) + count.heights[card] / 1000


def _as_follower(card: Card, count: Count) -> float:
    merit = count.chance(card) - _worth(card, count)
    suit = card & 3
    if count.trump is not None and suit != count.trump and count.lengths[count.trump]:
        merit += K["short"] / count.lengths[suit]
    return merit


def _as_leader(card: Card, count: Count) -> float:
    suit = card & 3
    merit = count.chance(card) - K["lw"] * _worth(card, count)
    if suit == count.trump:
        out = len(count.unseen[suit])
        if any(count.holds(rival, suit, out) for rival in count.rivals):
            merit += K["draw"] * (count.lengths[suit] - out / (count.view.players - 1)) + K["tl"]
    elif count.trump is not None and count.lengths[count.trump]:
        merit += K["ls"] / count.lengths[suit]
    if not count.above(card):
        merit += K["cash"] * count.chance(card) if suit != count.trump else K["tcash"]
    return merit
