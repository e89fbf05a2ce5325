"""Reads a hand's lines. Chat, joins and time-outs may stand between any two."""

import re
from collections.abc import Iterable, Iterator

from cardtable.core.cards import parse_cards
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.fault import Fault
from cardtable.history.phh.actions import Cards
from cardtable.history.phh.fields import Amount
from cardtable.history.rooms.logged_hand import Deed, LoggedHand, Seated, Verb, at_line, read_amount
from cardtable.history.rooms.pokerstars.header import HAND_START, MONEY, hand_from

MOST_LINES = 2000

_SEAT = re.compile(rf"Seat (\d{{1,2}}): (.+) \({MONEY} in chips[^)]*\)(.*)")
_BUTTON = re.compile(r"Table '(.*)'.*?(?:Seat #(\d{1,2}) is the button)?$")
_DOES = re.compile(rf"([a-z&' -]+?)(?: {MONEY}(?: to {MONEY})?(?: .*)?| \[.*| \(.*)?")
_CARDS = re.compile(r"\[([^\[\]]*)\]")
_COLLECTED = re.compile(rf"(?:collected|wins) {MONEY} from")
_FEE = re.compile(rf"\| [A-Za-z ]+ {MONEY}")
_VERBS: dict[str, Verb] = {
    "folds": "fold",
    "checks": "check",
    "calls": "call",
    "bets": "raise",
    "raises": "raise",
    "completes it to": "raise",
    "brings in for": "bring-in",
    "brings-in for": "bring-in",
    "posts the ante": "ante",
    "posts small blind": "small-blind",
    "posts big blind": "big-blind",
    "posts button blind": "big-blind",
    "posts missed blind": "dead-blind",
    "posts straddle": "straddle",
    "straddle": "straddle",
    "stands pat": "discard",
    "stands pat on": "discard",
    "discards": "discard",
    "shows": "show",
}
_BOARD_STREETS = ("FLOP", "TURN", "RIVER")


def read(blocks: Iterable[str]) -> Iterator[LoggedHand | Fault]:
    for first, lines in _hands_in(blocks):
        reader = None
        try:
            reader = _HandReader(hand_from(lines[0], first))
            yield reader.read(lines)
        except ValueError as error:
            yield at_line(reader.line if reader else first, error)


def _hands_in(blocks: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Each hand's lines, with the number of its first. A hand may start on another's last line."""
    lines: list[str] = []
    first = number = 0
    for block in blocks:
        for line in block.replace("\xa0", " ").removesuffix("\n").split("\n"):
            number += 1
            start = HAND_START.search(line) if " #" in line and ' said, "' not in line else None
            if start:
                if lines:
                    yield first, [*lines, line[: start.start()]]
                first, lines = number, [line[start.start() :]]
            elif 0 < len(lines) <= MOST_LINES:
                lines.append(line)
    if lines:
        yield first, lines


class _HandReader:
    def __init__(self, hand: LoggedHand) -> None:
        self.line = hand.line
        self._hand = hand
        self._players: dict[str, Seated] = {}
        self._dealt_in: set[str] = set()
        self._stage = "seats"

    def read(self, lines: list[str]) -> LoggedHand:
        hand = self._hand
        for self.line, text in enumerate(lines[1:], hand.line + 1):
            if not (text := text.strip()):
                continue
            if text.startswith("*** "):
                self._street(text)
            elif self._stage == "summary":
                self._summary(text)
            elif self._stage != "seats" or not self._seating(text):
                self._action(text)
        self.line = hand.line
        if self._stage != "summary":
            raise ValueError("this hand is cut short: it has no summary")
        hand.players = [player for name, player in self._players.items() if name in self._dealt_in]
        return hand

    def _seating(self, text: str) -> bool:
        if seat := _SEAT.match(text):
            self._players[seat[2]] = Seated(int(seat[1]), seat[2], read_amount(seat[3]))
        elif not self._players and (table := _BUTTON.match(text)):
            self._hand.table, self._hand.button = table[1], int(table[2]) if table[2] else None
        else:
            return False
        return True

    def _street(self, text: str) -> None:
        title, _, rest = text[4:].partition(" ***")
        *run, street = title.split() or [""]
        self._stage = "summary" if title == "SUMMARY" else "play"
        if street in _BOARD_STREETS and (groups := _CARDS.findall(rest)):
            if run == ["THIRD"]:
                raise ValueError("this hand was run three times, and cardtable runs two at most")
            verb: Verb = "second-board" if run == ["SECOND"] else "board"
            self._hand.deeds.append(Deed(verb, self.line, cards=parse_cards(groups[-1])))

    def _action(self, text: str) -> None:
        if found := self._after_name(text, ": "):
            self._deed(*found)
        elif text.startswith("Dealt to ") and (found := self._after_name(f"{text[9:]} ", " ")):
            self._dealt(*found)
        elif (found := self._after_name(text, " ")) and (won := _COLLECTED.match(found[1])):
            found[0].paid += read_amount(won[1])
            self._dealt_in.add(found[0].name)
        elif found and found[1].startswith("cashed out"):
            raise ValueError(f"{found[0].name} cashed out, which is paid outside the pot")
        elif text.startswith("Hand cancelled"):
            raise ValueError("this hand was cancelled")

    def _after_name(self, text: str, gap: str) -> tuple[Seated, str] | None:
        """The player whose name starts the text, and the rest. The longest name wins."""
        end = len(text)
        while (end := text.rfind(gap, 0, min(end + len(gap) - 1, 200))) > 0:
            if player := self._players.get(text[:end]):
                return player, text[end + len(gap) :]
        return None

    def _deed(self, player: Seated, words: str) -> None:
        if not (does := _DOES.fullmatch(words)):
            return
        amount = read_amount(does[3] or does[2] or "0")
        if does[1] == "posts small & big blinds":
            live = min(amount, self._hand.blinds[1])
            self._add("dead-blind", player, amount - live)
            self._add("post", player, live)
        elif (verb := _VERBS.get(does[1])) == "discard":
            cards = self._cards_in(words) if amount else ()
            self._add(verb, player, cards=cards + (None,) * (min(int(amount), 5) - len(cards)))
        elif verb == "show":
            self._add(verb, player, cards=self._cards_in(words))
        elif verb:
            self._add(self._as_posted(verb), player, amount)

    def _as_posted(self, verb: Verb) -> Verb:
        """A second small blind is a dead one, and a second big blind is a newcomer's post."""
        if verb in ("small-blind", "big-blind") and any(d.verb == verb for d in self._hand.deeds):
            return "dead-blind" if verb == "small-blind" else "post"
        return verb

    def _dealt(self, player: Seated, rest: str) -> None:
        self._dealt_in.add(player.name)
        if not (groups := _CARDS.findall(rest)):
            return
        if VARIANTS[self._hand.game].streets[1].board:
            player.cards, self._hand.hero = parse_cards(groups[-1]), player
        else:
            self._add("deal", player, cards=parse_cards(groups[-1]))

    def _summary(self, text: str) -> None:
        if text.startswith("Total pot"):
            self._hand.rake = sum(map(read_amount, _FEE.findall(text)))
        elif text.startswith("Seat ") and (found := self._after_name(text.partition(": ")[2], " ")):
            if "mucked [" in found[1]:
                found[0].cards = self._cards_in(found[1])

    def _add(self, verb: Verb, player: Seated, amount: Amount = 0, cards: Cards = ()) -> None:
        self._dealt_in.add(player.name)
        self._hand.deeds.append(Deed(verb, self.line, player, amount, cards))

    @staticmethod
    def _cards_in(words: str) -> Cards:
        found = _CARDS.search(words)
        return parse_cards(found[1]) if found else ()
