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
_CASHED_OUT = re.compile(rf"cashed out the hand for {MONEY}")
_INSURED = re.compile(rf"(Pays Cashout Risk|Receives Cashout) \({MONEY}\)")
_OF_ANOTHER_HAND = re.compile(r"Table '|\*\*\* (?!SUMMARY)[A-Z]|(?:PokerStars [\w ]+|Poker Hand )#")
_DROPPED = re.compile(rf"Cash Drop to Pot ?: total {MONEY}")
_BOARD_STREETS = ("FLOP", "TURN", "RIVER")
_OWN_STREETS = ("HANDS", "CARDS", "STREET", "RIVER", "DRAW")
_RUNS = {"SECOND": 1, "THIRD": 2}
_LONGEST_LINE = 1000
_MOST_SEATS = 30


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
    summed_up = False
    for block in blocks:
        for line in block.replace("\xa0", " ").removesuffix("\n").split("\n"):
            number += 1
            start = HAND_START.search(line) if " #" in line and ' said, "' not in line else None
            if start := start or (_OF_ANOTHER_HAND.match(line) if summed_up else None):
                if lines:
                    yield first, [*lines, line[: start.start()]]
                first, lines, summed_up = number, [line[start.start() :]], False
            elif 0 < len(lines) <= MOST_LINES:
                lines.append(line)
                summed_up = summed_up or line.startswith("*** SUMMARY")
    if lines:
        yield first, lines


class _HandReader:
    def __init__(self, hand: LoggedHand) -> None:
        self.line = hand.line
        self._hand = hand
        self._players: dict[str, Seated] = {}
        self._flop_game = bool(VARIANTS[hand.game].streets[1].board)
        self._longest_first: list[str] = []
        self._stage = "seats"

    def read(self, lines: list[str]) -> LoggedHand:
        hand = self._hand
        for self.line, text in enumerate(lines[1:], hand.line + 1):
            if not (text := text[:_LONGEST_LINE].strip()):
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
        hand.deal_in(self._players.values())
        return hand

    def _seating(self, text: str) -> bool:
        if seat := _SEAT.match(text):
            self._players[seat[2]] = Seated(int(seat[1]), seat[2], read_amount(seat[3]))
            self._longest_first = sorted(self._players, key=len, reverse=True)[:_MOST_SEATS]
        elif not self._players and (table := _BUTTON.match(text)):
            self._hand.table, self._hand.button = table[1], int(table[2]) if table[2] else None
        else:
            return False
        return True

    def _street(self, text: str) -> None:
        title, _, rest = text[4:].partition(" ***")
        words = title.split() or [""]
        self._stage = "summary" if title == "SUMMARY" else "play"
        if words[-1] in _OWN_STREETS and not self._flop_game:
            self._hand.deeds.append(Deed("street", self.line))
        if words[-1] in _BOARD_STREETS and (groups := _CARDS.findall(rest)):
            cards, run = parse_cards(groups[-1]), _RUNS.get(words[0], 0)
            self._hand.deeds.append(Deed("board", self.line, cards=cards, run=run))

    def _action(self, text: str) -> None:
        player, rest = self._after_name(text)
        if player and rest.startswith(": "):
            self._deed(player, rest[2:])
        elif text.startswith("Dealt to "):
            self._dealt(*self._after_name(text[9:]))
        elif player and (won := _COLLECTED.match(rest, 1)):
            player.paid += read_amount(won[1])
        elif player and (sold := _CASHED_OUT.match(rest, 1)):
            player.cashed_out = read_amount(sold[1])
        elif dropped := _DROPPED.match(text):
            self._hand.dropped += read_amount(dropped[1])
        elif text.startswith("Hand cancelled"):
            raise ValueError("this hand was cancelled")

    def _after_name(self, text: str) -> tuple[Seated | None, str]:
        """The player whose name starts the text, and the rest. The longest name wins."""
        for name in self._longest_first:
            if text.startswith(name) and text.startswith((" ", ": "), len(name)):
                return self._players[name], text[len(name) :]
        return None, text

    def _deed(self, player: Seated, words: str) -> None:
        if not (does := _DOES.fullmatch(words)):
            if insured := _INSURED.match(words):
                player.insured += read_amount(insured[2]) * (-1 if "Risk" in insured[1] else 1)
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
        earlier = (deed.verb in (verb, "big-blind") for deed in self._hand.deeds)
        if verb in ("small-blind", "big-blind") and any(earlier):
            return "dead-blind" if verb == "small-blind" else "post"
        return verb

    def _dealt(self, player: Seated | None, rest: str) -> None:
        if not (player and (groups := _CARDS.findall(rest))):
            return
        if len(cards := parse_cards(groups[-1])) > 1:
            self._hand.hero = self._hand.hero or player
        if self._flop_game:
            player.cards = cards
        else:
            self._add("deal", player, cards=cards)

    def _summary(self, text: str) -> None:
        if text.startswith("Total pot"):
            self._hand.rake = sum(map(read_amount, _FEE.findall(text)))
        elif "mucked [" in text:
            player, rest = self._after_name(text.partition(": ")[2])
            if player and "mucked [" in rest:
                player.cards = self._cards_in(rest)
        elif "showed [" in text:
            player, rest = self._after_name(text.partition(": ")[2])
            shown = (deed.verb == "show" and deed.player is player for deed in self._hand.deeds)
            if player and "showed [" in rest and not any(shown):
                self._add("show", player, cards=self._cards_in(rest))

    def _add(self, verb: Verb, player: Seated, amount: Amount = 0, cards: Cards = ()) -> None:
        self._hand.deeds.append(Deed(verb, self.line, player, amount, cards))

    @staticmethod
    def _cards_in(words: str) -> Cards:
        found = _CARDS.search(words)
        return parse_cards(found[1]) if found else ()
