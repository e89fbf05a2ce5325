"""The greedy Hokm player, who remembers nothing and pays no heed to a partner."""

from random import Random

from cardtable.core.actions import Action
from cardtable.core.cards import SUITS, Card
from cardtable.games.hokm.actions import KEEP, REJECT, TRUMPS
from cardtable.games.hokm.ranking import HEIGHTS, POWERS
from cardtable.games.hokm.view import HokmView

_JACK = 9


def greedy(view: HokmView, rng: Random) -> Action:
    """Name the longest suit, lead high, win a trick as cheaply as possible, or else play low."""
    if view.trump is None:
        suits = {suit: [card for card in view.cards if card.suit == suit] for suit in SUITS}
        return TRUMPS[max(SUITS, key=lambda suit: (len(suits[suit]), sum(suits[suit])))]
    heights = HEIGHTS[view.trump]

    def worth(card: Card) -> int:
        return heights[card] + 13 * (card.suit == view.trump)

    def cost(action: Action) -> int:
        return sum(map(worth, action.cards))

    if view.offered:
        return KEEP if worth(view.offered) >= _JACK else REJECT
    if view.phase == "discard":
        return min(view.legal, key=cost)
    if not view.board:
        return max(view.legal, key=lambda action: heights[action.cards[0]])
    powers = POWERS[view.trump][view.board[0] & 3]
    best = max(powers[card] for card in view.board)
    winning = [action for action in view.legal if powers[action.cards[0]] > best]
    return min(winning or view.legal, key=cost)
