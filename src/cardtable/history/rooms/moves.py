"""A logged hand's deeds as PHH's actions.

Rooms print shows and second boards where they like, and leave out the cards that the reader did not
see. The engine wants every deal, and all in order.
"""

from collections.abc import Callable, Sequence
from itertools import groupby

from cardtable.core.cards import Card
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.phh.actions import Cards, PhhAction
from cardtable.history.phh.fields import Amount
from cardtable.history.rooms.forced_bets import FORCED
from cardtable.history.rooms.logged_hand import Deed, LoggedHand, Seated, at_line

_BETS = {"fold": "f", "check": "cc", "call": "cc", "raise": "cbr", "bring-in": "pb"}


class Moves:
    """`actions` has amounts in chips, and `lines` has each one's line in the log."""

    def __init__(
        self,
        hand: LoggedHand,
        players: Sequence[Seated],
        seat_of: Callable[[Deed], int],
        chips: Callable[[Amount], int],
        two_boards: bool,
    ) -> None:
        self.actions: list[PhhAction | None] = []
        self.lines: list[int] = []
        self.third_board: tuple[Card, ...] = ()
        self._hand, self._players, self._seat, self._chips = hand, players, seat_of, chips
        self._streets = VARIANTS[hand.game].streets
        self._street, self._two_boards = 0, two_boards
        self._live = list(range(len(players)))
        self._shows = self._shown()
        if self._streets[1].board:
            for seat, player in enumerate(players):
                known = dict.fromkeys((*self._shows.get(seat, ()), *player.cards))
                self._deal(hand.line, seat, tuple(known), self._streets[0].down)
        play = (deed for deed in hand.deeds if deed.verb not in FORCED and deed.verb != "show")
        runs = [list(run) for _, run in groupby(play, lambda deed: deed.verb in _BETS)]
        for run in runs:
            if run[0].verb in _BETS:
                self._add_bets(run)
            elif self._streets[1].board:
                self._add_boards(run, last=run is runs[-1])
            else:
                self._add_streets(run)
        self._add_showdown()

    def _add(self, line: int, verb: str, seat: int = -1, cards: Cards = (), chips: int = 0) -> None:
        self.actions.append(PhhAction(verb, seat, cards, chips))
        self.lines.append(line)

    def _deal(self, line: int, seat: int, known: Cards, count: int) -> None:
        """The cards that a log leaves out are the down cards, which come first."""
        self._add(line, "dh", seat, (None,) * (count - len(known)) + known)

    def _shown(self) -> dict[int, Cards]:
        """All that each seat showed. Some show one card, and then the other."""
        shows: dict[int, Cards] = {}
        for deed in self._hand.deeds:
            if deed.verb == "show":
                seen = (*shows.get(self._seat(deed), ()), *deed.cards)
                shows[self._seat(deed)] = tuple(dict.fromkeys(seen))
        return shows

    def _add_bets(self, deeds: list[Deed]) -> None:
        for deed in deeds:
            seat = self._seat(deed)
            chips = self._chips(deed.amount) if deed.verb == "raise" else 0
            self._add(deed.line, _BETS[deed.verb], seat, chips=chips)
            if deed.verb == "fold" and seat in self._live:
                self._live.remove(seat)

    def _add_boards(self, deeds: list[Deed], *, last: bool) -> None:
        boards = [[d for d in deeds if (d.verb, d.run) == ("board", run)] for run in range(3)]
        first, second, third = boards
        if self._two_boards:
            if len(first) != len(second):
                raise at_line(deeds[0].line, "the two boards differ in length")
            first, second = [d for pair in zip(first, second, strict=True) for d in pair], []
        if last and (len(first) > 1 + self._two_boards or second):
            self._add_shows(deeds[0].line)
        for seat in self._live if second else ():
            self._add(second[0].line, "rt", seat)
        for deed in first + second:
            self._add(deed.line, "db", cards=deed.cards)
        if third:
            every = [d for d in self._hand.deeds if (d.verb, d.run) == ("board", 0)]
            cards = [
                c for deed in every[: len(every) - len(third)] + third for c in deed.cards if c
            ]
            if len(cards) != 5 or len(third) != len(second):
                raise at_line(third[0].line, "the third board differs in length from the others")
            self.third_board = tuple(cards)

    def _add_streets(self, deeds: list[Deed]) -> None:
        starts = [at for at, deed in enumerate(deeds) if not at or deed.verb == "street"]
        for start, end in zip(starts, [*starts[1:], len(deeds)], strict=True):
            if self._street == len(self._streets):
                raise at_line(deeds[start].line, "this game has no more streets")
            self._add_street(deeds[start:end])
            self._street += 1

    def _add_street(self, deeds: list[Deed]) -> None:
        street, line = self._streets[self._street], deeds[0].line
        due = dict.fromkeys(self._live, street.down + street.up)
        dealt = {self._seat(deed): deed.cards for deed in deeds if deed.verb == "deal"}
        drawn: dict[int, int] = {}
        for deed in deeds:
            if deed.verb == "board":
                due = {}
                self._add(deed.line, "db", cards=deed.cards)
            # A pat hand may be printed twice.
            elif deed.verb == "discard" and (seat := self._seat(deed)) not in drawn:
                drawn[seat] = len(deed.cards)
                self._add(deed.line, "sd", seat, deed.cards)
        for seat, count in (drawn if street.draw else due).items():
            if count:
                self._deal(line, seat, dealt.get(seat, ())[-count:], count)

    def _add_shows(self, line: int) -> None:
        """Of whole hands only. Part of one has been dealt as known, and claims nothing."""
        held = sum(street.down + street.up for street in self._streets)
        if not self._streets[1].board:
            held -= sum(deed.verb == "board" for deed in self._hand.deeds)
        for seat, cards in self._shows.items():
            if seat in self._live and len(self._live) > 1 and len(cards) >= held:
                own = cards[:held] if self._streets[1].up else cards
                self._add(line, "sm", seat, own)
        self._shows = {}

    def _add_showdown(self) -> None:
        end = self._hand.deeds[-1].line
        self._add_shows(end)
        shown = {action.seat for action in self.actions if action and action.verb == "sm"}
        # Whoever was paid without showing was the last with a claim, and need not muck.
        unshown = [seat for seat in self._live if seat not in shown]
        unshown.sort(key=lambda seat: self._players[seat].paid)
        for seat in unshown[: len(self._live) - 1]:
            self._add(end, "sm", seat)
