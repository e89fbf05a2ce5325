"""One player's decisions in a finished hand of no-limit hold'em, with the views that they had."""

from collections.abc import Iterable, Iterator

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import FRESH_DECK
from cardtable.core.events import Event
from cardtable.games.poker.actions import CALL, CHECK, FOLD, RAISES
from cardtable.games.poker.engine.hand import PokerHand
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.variants import HOLDEM
from cardtable.games.poker.view import PokerView
from cardtable.history.replaying import Played

_PLAIN = {"fold": FOLD, "check": CHECK, "call": CALL}


def decisions(played: Played, seat: int) -> Iterator[tuple[PokerView, Action]]:
    """Those of a file's hand."""
    return decisions_in(played.record.variant.id, played.record.stakes, played.view().events, seat)


def decisions_in(
    game: str, stakes: Stakes, events: Iterable[Event], seat: int
) -> Iterator[tuple[PokerView, Action]]:
    """The hand is dealt again from the seat's own cards and the board, so no other card has a say.

    There are none in another game or if its cards are unknown, and none after a bet that our rules
    refuse.
    """
    events = list(events)
    own = [card for e in events if e.type == "deal" and e.seat == seat for card in e.cards if card]
    if (game, stakes.limit, len(own)) != ("holdem", "no", 2) or stakes.two_boards:
        return
    board = [card for e in events if e.type == "board" and not e.amount for card in e.cards if card]
    spare = iter([card for card in FRESH_DECK if card not in (*own, *board)])
    deck = [card if at == seat else next(spare) for card in own for at in sorted(stakes.players)]
    hand = PokerHand(HOLDEM, stakes, [*deck, *board, *spare])
    for event in events:
        action = RAISES[event.amount] if event.type in ("bet", "raise") else _PLAIN.get(event.type)
        if action is None:
            continue
        if hand.to_act is None or event.seat != hand.to_act:
            return
        if event.seat == seat:
            yield hand.view(seat), action
        try:
            hand.apply(action)
        except IllegalAction:
            return
