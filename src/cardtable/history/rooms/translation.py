"""From a room's log of a hand to what the engine replays.

Seats are renumbered as PHH has them: from the button's left, so that the last has the button.
"""

import re
from decimal import Decimal
from math import gcd

from cardtable.games.poker.variants import VARIANTS
from cardtable.history.fault import Fault
from cardtable.history.phh.fields import Amount, PhhHand, in_chips, places_of
from cardtable.history.rooms.forced_bets import ForcedBets
from cardtable.history.rooms.logged_hand import Deed, LoggedHand, Seated, at_line
from cardtable.history.rooms.moves import Moves

HABITS = frozenset({"it gives up its share", "it plays as written"})
"""The remedies of a lenient replay that a room's log gets without asking."""


class Translation:
    """`phh` is the hand to replay, and `players` are in its order.

    A chip is the log's finest decimal place. If `coarse`, it is the greatest amount that goes into
    every other, as at a table whose smallest chip is 25.
    """

    def __init__(self, hand: LoggedHand, *, coarse: bool = False) -> None:
        self._hand, variant, count = hand, VARIANTS[hand.game], len(hand.players)
        if not 2 <= count <= variant.most_players:
            raise at_line(
                hand.line, f"{hand.game} takes 2 to {variant.most_players} players, not {count}"
            )
        if broke := [player.name for player in hand.players if player.stack <= 0]:
            raise at_line(hand.line, f"{broke[0]!r:.40} is dealt in with no chips")
        if not hand.deeds:
            raise at_line(hand.line, "nobody acts in this hand")
        self.players = _from_the_button(hand)
        self._seats = {id(player): seat for seat, player in enumerate(self.players)}
        amounts = [deed.amount for deed in hand.deeds]
        amounts += [*hand.blinds, *(hand.bets or ()), hand.rake or 0, hand.dropped]
        for player in hand.players:
            amounts += player.stack, player.paid, player.cashed_out or 0, player.insured
        self._places = max(hand.places, *map(places_of, set(amounts)))
        self._unit = gcd(*[in_chips(each, self._places) for each in amounts]) if coarse else 1
        stacks = [self.chips(player.stack) for player in self.players]
        self.forced = ForcedBets(hand, stacks, self._seat, self.chips)
        moves = Moves(hand, self.players, self._seat, self.chips, self.forced.two_boards)
        self._lines = moves.lines
        worth = Decimal(self._unit).scaleb(-self._places) if self._places or coarse else None
        self.phh = PhhHand(
            variant,
            self.forced.stakes(),
            [""] * len(moves.actions),
            moves.actions,
            places=0,
            unknown_stacks=(),
            worth=worth,
            habits=HABITS,
            third_board=moves.third_board,
        )

    def chips(self, amount: Amount) -> int:
        return in_chips(amount, self._places) // self._unit

    def placed(self, fault: Fault) -> Fault:
        """A replay's fault, with the log's line and names in place of PHH's action and `p1`."""
        reason = str(fault) if fault.action is None else str(fault).partition(": ")[2]
        reason = re.sub(r"\bp(\d+)\b", lambda p: f"{self.players[int(p[1]) - 1].name:.40}", reason)
        line = self._hand.line if fault.action is None else self._lines[fault.action]
        return at_line(line, reason)

    def _seat(self, deed: Deed) -> int:
        if id(deed.player) not in self._seats:
            raise at_line(deed.line, "that player was not dealt in")
        return self._seats[id(deed.player)]


def _from_the_button(hand: LoggedHand) -> list[Seated]:
    """The small blind comes first, even if a newcomer sits between it and the button."""
    players = sorted(hand.players, key=lambda player: player.seat)
    seats = {deed.verb: deed.player.seat for deed in hand.deeds[:30] if deed.player}
    seat = seats.get("big-blind" if len(players) == 2 else "small-blind")
    if seat is None:
        seat = seats.get("big-blind", 0) if hand.button is None else hand.button + 1
    first = sum(player.seat < seat for player in players)
    return players[first:] + players[:first]
