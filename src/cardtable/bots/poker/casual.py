"""A sensible home player: likes to see a flop, bets good hands, minds the price, bluffs a little.

It remembers nothing between decisions. The more that is bet at it, the better a hand it wants,
but never so good a hand that betting every time would pay.
"""

from math import sqrt
from random import Random

from cardtable.bots.poker import draws, holdem, sampled_deals
from cardtable.bots.poker.prospects import Prospects
from cardtable.bots.poker.spot import Spot
from cardtable.bots.poker.start_scores import better_starts
from cardtable.core.actions import Action
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

_POT_SHARES = (1 / 3, 1 / 2, 1 / 2, 2 / 3, 2 / 3, 3 / 4, 1)
# Eight outs or more: an open straight draw or a flush draw.
_GOOD_DRAW = 0.16
# A draw is worth more than its next card, for the card after and for the bets that it then wins.
_DRAW_WORTH = 1.5


def choose(view: PokerView, rng: Random) -> Action:
    """The action of the seat to act."""
    if view.phase == "run":
        return next(action for action in view.legal if action == "run-twice")
    if view.phase == "draw":
        return draws.discard(view)
    spot = Spot(view)
    if view.street == VARIANTS[view.game].streets[0].name:
        # A random factor keeps rivals from learning exactly which hands it plays.
        better = better_starts(view) * rng.uniform(0.8, 1.25)
        return _meet_raise(spot, better, rng) if spot.raises else _open(spot, better, rng)
    judge = (
        holdem
        if view.game == "holdem"
        else draws
        if showdown_cards(view.game).draws
        else sampled_deals
    )
    prospects = judge.prospects(view, rng)
    return _meet_bet(spot, prospects, rng) if spot.to_call else _lead(spot, prospects, rng)


def _open(spot: Spot, better: float, rng: Random) -> Action:
    """The first round, unraised. `better` is the share of starting hands above this one."""
    raising = 0.08 + 0.3 / spot.rivals + 0.06 * spot.in_position
    if better < raising and rng.random() < 0.85:
        callers = max(0, spot.pot // spot.big_blind - 2)
        return spot.raise_to((3 + min(callers, 3)) * spot.big_blind)
    half_price = spot.to_call < spot.big_blind
    return spot.stay() if better < raising + 0.27 + 0.25 * half_price else spot.give_up()


def _meet_raise(spot: Spot, better: float, rng: Random) -> Action:
    """The first round, raised: the share of hands that go on shrinks as the price grows."""
    looseness = 1.35 if spot.rivals == 1 else 1.1 if spot.in_position else 1.0
    if better < 0.06 * looseness / spot.raises**2 and rng.random() < 0.85:
        return spot.raise_by(rng.choice(_POT_SHARES[-2:]))
    price = spot.to_call / spot.big_blind
    calling = 0.24 * looseness / max(spot.pot_odds, 0.3) / sqrt(price) / spot.raises
    return spot.stay() if better < max(calling, 0.03) or spot.pot_odds < 0.2 else spot.give_up()


def _lead(spot: Spot, prospects: Prospects, rng: Random) -> Action:
    """A later round, with nothing to call. Those who built a big pot hold better than chance."""
    chance = prospects.chance(spot.rivals * (0.7 + 0.2 * sqrt(spot.pot / spot.big_blind)))
    if chance > 0.72 - 0.06 * spot.in_position:
        urge = 0.95 if spot.in_position else 0.8
    elif prospects.draw > _GOOD_DRAW:
        urge = 0.45
    elif chance < 0.4 and spot.stack > spot.pot:
        urge = (0.24 if spot.in_position else 0.12) / spot.rivals
    else:
        urge = 0.0
    return spot.raise_by(rng.choice(_POT_SHARES)) if rng.random() < urge else spot.stay()


def _meet_bet(spot: Spot, prospects: Prospects, rng: Random) -> Action:
    """A later round, facing a bet. A large bet or a raise counts as several rivals."""
    size = spot.to_call / max(1, spot.pot - spot.to_call)
    price = spot.to_call / spot.big_blind
    threat = sqrt(min(size, 4)) + 0.6 * sqrt(price) + 0.4 * spot.rivals + 0.3
    threat *= 1 + 0.5 * min(spot.raises - 1, 3)
    chance = prospects.chance(threat)
    semi_bluff = prospects.draw > _GOOD_DRAW and spot.raises == 1 and spot.stack > 4 * spot.pot
    urge = 0.9 if chance > 0.93 else 0.5 if chance > 0.8 else 0.12 if semi_bluff else 0.0
    if rng.random() < urge:
        return spot.raise_by(rng.choice(_POT_SHARES))
    chance += (1 - chance) * prospects.draw * _DRAW_WORTH
    return spot.stay() if chance >= spot.pot_odds else spot.give_up()
