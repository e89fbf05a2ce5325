"""Sizing up a hold'em hand after the flop: how it stands now, and its outs."""

from random import Random

from cardtable.bots.poker.prospects import Prospects, standing
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.poker.ranking import HIGH
from cardtable.games.poker.view import PokerView

_LEAST_STRAIGHT = HIGH.strength(parse_cards("Ac 2d 3h 4s 5c"), ())


def prospects(view: PokerView, rng: Random) -> Prospects:
    """Compare with a sample of rival hands, so that what the board gives all counts for nothing."""
    cards, board = view.cards, view.board
    seen = {*cards, *board}
    unseen = [card for card in FRESH_DECK if card not in seen]
    rng.shuffle(unseen)
    own = HIGH.strength(cards, board)
    # Pairing neighbours puts each unseen card in equally many of the hands.
    rivals = [
        HIGH.strength((card, unseen[place - back]), board)
        for place, card in enumerate(unseen)
        for back in (1, 2, 3)
    ]
    outs = 0
    if len(board) < 5 and own < _LEAST_STRAIGHT:
        for card in unseen:
            made = HIGH.strength(cards, (*board, card))
            outs += made >= _LEAST_STRAIGHT and made > HIGH.strength((card,), board)
    return Prospects([standing(own, rivals)], outs / len(unseen))
