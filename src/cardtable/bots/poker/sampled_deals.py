"""Sizes up a flop or stud hand by sampling a few ways in which the deal might end.

Rivals keep their up cards in every sample, and no card that the seat has seen is dealt again.
"""

from random import Random

from cardtable.bots.poker.prospects import Prospects, standing
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.view import PokerView

_FUTURES = 12
_RIVAL_HANDS = 8


def prospects(view: PokerView, rng: Random) -> Prospects:
    """How the seat's finished hand would stand against rivals' finished hands."""
    rules = showdown_cards(view.game)
    high, low = rules.ranking.strength, rules.low.strength if rules.low else None
    shown = [
        tuple([card for card in hand if card])
        for seat, hand in enumerate(view.hands)
        if view.in_hand[seat] and seat != view.to_act
    ]
    # The events still hold the up cards of those who have folded.
    seen = [card for event in view.events for card in event.cards]
    unseen = rules.without([*seen, *view.cards, *view.board])
    # A card on a stud board stands in for everybody's last.
    held = rules.held if rules.board else rules.held - len(view.board)
    own_count = held - len(view.cards)
    to_come = own_count + max(0, rules.board - len(view.board))
    # With no cards to come there is one future, and time for a closer look at it.
    futures, count = (_FUTURES, _RIVAL_HANDS) if to_come else (1, _FUTURES * _RIVAL_HANDS // 2)

    standings = []
    for _ in range(futures):
        rng.shuffle(unseen)
        own, board = (*view.cards, *unseen[:own_count]), (*view.board, *unseen[own_count:to_come])
        rest, hands = unseen[to_come:], [own]
        for turn in range(count):
            up = shown[turn % len(shown)]
            hands.append((*up, *rng.sample(rest, held - len(up))))
        highs = [high(hand, board) for hand in hands]
        standings.append(standing(highs[0], highs[1:]))
        if low:
            # Where neither has a low, that half goes with the high.
            lows = [low(hand, board) << 24 or highs[at] for at, hand in enumerate(hands)]
            standings.append(standing(lows[0], lows[1:]))
    return Prospects(standings)
