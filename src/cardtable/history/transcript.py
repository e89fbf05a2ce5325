"""A finished poker hand as one viewer saw it: all that a writer of any format is given."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from cardtable.core.events import Event
from cardtable.games.poker.actions import DECISIONS
from cardtable.games.poker.stakes import Stakes
from cardtable.history.phh.fields import Amount

_LIVE = ("small-blind", "big-blind", "post", "straddle", "call", "bring-in")
_NEW_STREET = ("deal", "board", "discard", "stand-pat")


class CannotHold(ValueError):
    """The format has no way to write this hand."""


class Win(Struct, frozen=True):
    pot: int
    seat: int
    chips: int


class Transcript(Struct, frozen=True, kw_only=True):
    """Lists are by the engine's seats, and amounts are chips."""

    game: str
    stakes: Stakes
    whole: Stakes
    """The same stakes with deep stacks, so that each forced bet is posted in full."""
    events: Sequence[Event]
    wins: Sequence[Win]
    """Before the rake."""
    names: Sequence[str | None]
    seat_numbers: Sequence[int]
    number: int
    at: datetime
    worth: Decimal = Decimal(1)
    hero: int | None = None
    table: str = ""
    rakes: Sequence[int] = ()

    def money(self, chips: int) -> Amount:
        return chips if self.worth == 1 else chips * self.worth

    def blinds(self) -> tuple[int, int]:
        """In stud, the bring-in and the least bet."""
        posted = {event.type: event.amount for event in self.whole.events}
        big = posted.get("big-blind", self.stakes.small_bet)
        return self.stakes.bring_in or posted.get("small-blind", big // 2), big

    def posts(self) -> list[Event]:
        """The forced bets. A blind that sets the bet is there even if an ante took every chip."""
        paid = {(event.type, event.seat): event for event in self.stakes.events}
        return [
            paid.get((event.type, event.seat)) or Event(event.type, event.seat, 0, (), "all-in")
            for event in self.whole.events
            if (event.type, event.seat) in paid or event.type in ("big-blind", "straddle")
        ]

    def raked_wins(self) -> list[tuple[Win, int]]:
        """Each win after the rake, with its part of the rake."""
        due, wins = dict(enumerate(self.rakes)), []
        for win in self.wins:
            rake = min(win.chips, due.get(win.seat, 0))
            due[win.seat] = due.get(win.seat, 0) - rake
            wins.append((Win(win.pot, win.seat, win.chips - rake), rake))
        return wins


def with_chips_added(events: Sequence[Event]) -> Iterator[tuple[Event, int, int]]:
    """Each event, with the chips that it puts in, and the round's greatest bet before it."""
    bets: dict[int | None, int] = {}
    betting = False
    for event in events:
        if event.type in _NEW_STREET and (betting or event.type == "board"):
            bets = {}
        betting = betting or event.type in DECISIONS
        before, own = max(bets.values(), default=0), bets.get(event.seat, 0)
        added = event.amount if event.type in (*_LIVE, "ante", "dead-blind") else 0
        if event.type in ("bet", "raise"):
            added = event.amount - own
        if event.type in (*_LIVE, "bet", "raise"):
            bets[event.seat] = own + added
        yield event, added, before
