"""Writes a hand as PokerStars' client would, which is what trackers import."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.names import printable
from cardtable.history.rooms.pokerstars.header import HAND_START
from cardtable.history.transcript import Transcript, with_chips_added

_GAMES = {
    "holdem": "Hold'em",
    "short-deck": "6+ Hold'em",
    "omaha": "Omaha",
    "omaha8": "Omaha Hi/Lo",
    "stud": "7 Card Stud",
    "stud8": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "stud5": "5 Card Stud",
    "draw5": "5 Card Draw",
    "single-draw-27": "Single Draw 2-7 Lowball",
    "triple-draw-27": "Triple Draw 2-7 Lowball",
    "badugi": "Badugi",
}
_LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
_TITLES = {
    "preflop": "HOLE CARDS",
    "predraw": "DEALING HANDS",
    **{"second": "2nd STREET", "third": "3rd STREET", "fourth": "4th STREET"},
    **{"fifth": "5th STREET", "sixth": "6th STREET", "seventh": "RIVER"},
}
_POSTS = {
    "ante": "posts the ante",
    "small-blind": "posts small blind",
    "big-blind": "posts big blind",
    "post": "posts big blind",
    "dead-blind": "posts small blind",
    "straddle": "posts straddle",
}
_BETS = {"fold": "folds", "check": "checks", "call": "calls", "bet": "bets"}
_BETS |= {"bring-in": "brings in for", "raise": "raises"}


def text_of(hand: Transcript) -> str:
    return "\n".join(_HandWriter(hand).lines()) + "\n\n\n\n"


class _HandWriter:
    def __init__(self, hand: Transcript) -> None:
        self._hand, self._streets = hand, VARIANTS[hand.game].streets
        self._names = _plain_names(hand)
        self._held: dict[int, list[Card | None]] = defaultdict(list)
        self._boards: list[list[Card | None]] = [[], []]
        self._street = -1
        self._served: set[int] = set()
        """The seats that have had this street's last card, or have made its draw."""
        self._closed = True
        """Whether the next card or draw opens a street."""
        self._new: dict[int, list[Card | None]] = {}
        self._folded: dict[int, int] = {}
        self._shown: dict[int, str] = {}

    def lines(self) -> Iterator[str]:
        yield from self._head()
        yield from self._posts()
        for event, _, highest in with_chips_added(self._hand.events):
            if event.type != "deal":
                yield from self._deals()
            yield from self._event(event, highest)
        yield from self._deals()
        yield from self._showdown()
        yield from self._summary()

    def _money(self, chips: int) -> str:
        """Whole chips are play money. Trackers take decimals only after a currency's sign."""
        amount = self._hand.money(chips)
        return str(amount) if self._hand.worth % 1 == 0 else f"${amount:.{self._places()}f}"

    def _places(self) -> int:
        return max(2, -int(self._hand.worth.as_tuple().exponent))

    def _head(self) -> Iterator[str]:
        hand, stakes = self._hand, self._hand.stakes
        sizes = (stakes.small_bet, stakes.big_bet) if stakes.limit == "fixed" else hand.blinds()
        level = "/".join(map(self._money, sizes)) + " USD" * bool(hand.worth % 1)
        game = f"{_GAMES[hand.game]} {_LIMITS[stakes.limit]} ({level})"
        yield f"PokerStars Hand #{hand.number}:  {game} - {hand.at:%Y/%m/%d %H:%M:%S} UTC"
        table = f"Table '{_plain(hand.table) or 'cardtable'}' {max(hand.seat_numbers)}-max"
        button = f" Seat #{hand.seat_numbers[stakes.button]} is the button"
        yield table if stakes.bring_in else table + button
        for seat in self._by_number():
            stack = self._money(stakes.starting_stacks[seat])
            yield f"Seat {hand.seat_numbers[seat]}: {self._names[seat]} ({stack} in chips)"

    def _by_number(self) -> list[int]:
        return sorted(self._hand.stakes.players, key=self._hand.seat_numbers.__getitem__)

    def _posts(self) -> Iterator[str]:
        """A reader knows a dead blind and a newcomer's post by their coming after the big blind."""
        posts = sorted(self._hand.posts(), key=lambda event: [*_POSTS].index(event.type))
        dead = {event.seat: event.amount for event in posts if event.type == "dead-blind"}
        for event in posts:
            words, chips = _POSTS[event.type], event.amount
            if event.type == "post" and event.seat in dead:
                words, chips = "posts small & big blinds", chips + dead.pop(event.seat)
            elif event.type == "dead-blind" and event.seat not in dead:
                continue
            yield self._does(event, f"{words} {self._money(chips)}")

    def _does(self, event: Event, words: str) -> str:
        all_in = " and is all-in" * (event.detail == "all-in")
        return f"{self._names[event.seat or 0]}: {words}{all_in}"

    def _event(self, event: Event, highest: int) -> Iterator[str]:
        kind, seat = event.type, event.seat or 0
        if kind == "deal":
            yield from self._deal(event, seat)
        elif kind == "board":
            yield self._board(event)
        elif kind in ("discard", "stand-pat"):
            yield from self._draw(event, seat)
        elif kind in _BETS:
            self._closed = True
            if kind == "fold":
                self._folded[seat] = self._street
            yield self._does(event, self._bet(event, highest))
        elif kind == "refund":
            yield f"Uncalled bet ({self._money(event.amount)}) returned to {self._names[seat]}"
        elif kind in ("show", "reveal", "muck"):
            self._shown[seat] = kind
            self._held[seat] = list(event.cards) or self._held[seat]

    def _bet(self, event: Event, highest: int) -> str:
        if event.type == "raise":
            highest = highest if self._street else max(highest, self._hand.stakes.bet)
            return f"raises {self._money(event.amount - highest)} to {self._money(event.amount)}"
        return _BETS[event.type] + f" {self._money(event.amount)}" * bool(event.amount)

    def _open_street(self) -> str:
        self._street, self._closed, self._served = self._street + 1, False, set()
        name = self._streets[self._street].name
        return f"*** {_TITLES.get(name) or name.replace('-', ' ').upper()} ***"

    def _deal(self, event: Event, seat: int) -> Iterator[str]:
        drawing = self._streets[max(self._street, 0)].draw
        if not drawing and (self._closed or seat in self._served):
            yield from self._deals()
            yield self._open_street()
        if not event.private:
            self._served.add(seat)
        self._new[seat] = [*self._new.get(seat, ()), *event.cards]

    def _deals(self) -> Iterator[str]:
        """One line for each seat's cards of a street. Only those that the viewer saw are in it."""
        for seat, cards in self._new.items():
            if any(cards):
                before = f"{_listed(self._held[seat])} " * any(self._held[seat])
                yield f"Dealt to {self._names[seat]} {before}{_listed(cards)}"
            self._held[seat] += cards
        self._new = {}

    def _draw(self, event: Event, seat: int) -> Iterator[str]:
        if self._closed or seat in self._served or not self._street:
            yield self._open_street()
        self._served.add(seat)
        for card in event.cards:
            self._held[seat].remove(card if card in self._held[seat] else None)
        count, cards = len(event.cards), f" {_listed(event.cards)}" * any(event.cards)
        thrown = f"discards {count} card{'s' * (count > 1)}{cards}"
        yield self._does(event, thrown if count else "stands pat")

    def _board(self, event: Event) -> str:
        self._street += not event.amount
        self._closed = True
        seconds = [e.detail for e in self._hand.events if e.type == "board" and e.amount]
        if event.amount and not self._boards[1]:
            later = sum(street.board for street in self._streets if street.name in seconds)
            self._boards[1] = [] if self._hand.stakes.two_boards else self._boards[0][:-later]
        board, run = self._boards[event.amount], ("FIRST ", "SECOND ")[event.amount]
        title = run * (event.detail in seconds) + _TITLES.get(event.detail, event.detail.upper())
        line = f"*** {title} *** {f'{_listed(board)} ' * bool(board)}{_listed(event.cards)}"
        board += event.cards
        return line

    def _showdown(self) -> Iterator[str]:
        hand = self._hand
        if len(hand.stakes.players) - len(self._folded) > 1:
            yield "*** SHOW DOWN ***"
        holdings = {e.seat: e.detail.replace("-", " ") for e in hand.events if e.type == "win"}
        for seat, kind in self._shown.items():
            shows = f"shows {_listed(self._held[seat])} ({holdings.get(seat) or 'a hand'})"
            yield f"{self._names[seat]}: {'mucks hand' if kind == 'muck' else shows}"
        sides = max((win.pot for win in hand.wins), default=0)
        for win, _ in hand.raked_wins():
            side = "side pot" if sides == 1 else f"side pot-{win.pot}"
            pot = side if win.pot else "main pot" if sides else "pot"
            yield f"{self._names[win.seat]} collected {self._money(win.chips)} from {pot}"

    def _summary(self) -> Iterator[str]:
        hand, (first, second) = self._hand, self._boards
        yield "*** SUMMARY ***"
        total = sum(win.chips for win in hand.wins)
        yield f"Total pot {self._money(total)} | Rake {self._money(sum(hand.rakes))}"
        if second:
            yield from ("Hand was run twice", f"FIRST Board {_listed(first)}")
            yield f"SECOND Board {_listed(second)}"
        elif first:
            yield f"Board {_listed(first)}"
        for seat in self._by_number():
            yield f"Seat {hand.seat_numbers[seat]}: {self._names[seat]} {self._fate(seat)}"

    def _fate(self, seat: int) -> str:
        won = sum(win.chips for win, _ in self._hand.raked_wins() if win.seat == seat)
        if seat in self._folded:
            street = self._streets[self._folded[seat]].name
            return (
                "folded before Flop" if street == "preflop" else f"folded on the {street.title()}"
            )
        if self._shown.get(seat) == "show":
            end = f"won ({self._money(won)})" if won else "lost"
            return f"showed {_listed(self._held[seat])} and {end}"
        return f"collected ({self._money(won)})" if won else "mucked"


def _listed(cards: Iterable[Card | None]) -> str:
    return f"[{' '.join(str(card) for card in cards if card)}]"


def _plain(text: str) -> str:
    """One line, which no reader can take for the start of a hand or a street."""
    text = " ".join(printable(text).split())[:100].replace("***", "＊＊＊")
    return text.replace("#", "＃") if HAND_START.search(text + ":") else text


def _plain_names(hand: Transcript) -> dict[int, str]:
    """Lines name their players, so no two may have one name."""
    names: dict[int, str] = {}
    for seat in hand.stakes.players:
        name = _plain(hand.names[seat] or "") or f"p{seat + 1}"
        while name in names.values():
            name += f" {hand.seat_numbers[seat]}"
        names[seat] = name
    return names
