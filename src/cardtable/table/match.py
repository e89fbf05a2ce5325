"""A match for points: its house options, its score sheet and its winner.

All that differs between games is in their `MatchRules`.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from cardtable.bots import bot
from cardtable.core.actions import Misdeal
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.hand import Game, View
from cardtable.core.match import Standing
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import find_game
from cardtable.table.contest import Contest, Plan, Tell
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.results import Outcome, Result, Row
from cardtable.table.settings import Settings, changed, read_settings

SHEET_ROWS = 100
MOST_POINTS = 10_000


def camel(name: str) -> str:
    """An option's name as a JSON key.

    >>> camel("low_hand_redeal")
    'lowHandRedeal'
    """
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


class MatchSettings(Settings, frozen=True, kw_only=True):
    fixed: ClassVar[frozenset[str]] = Settings.fixed | {"game"}

    house: dict[str, Any] = {}
    """By their Python names. A host gives them, and is shown them, beside the other settings."""

    @property
    def sizes(self) -> range:
        return range(self.seats, self.seats + 1)

    def shown(self) -> object:
        fields = msgspec.to_builtins(self)
        house = fields.pop("house")
        return fields | {camel(name): value for name, value in house.items()}

    def check(self) -> None:
        game = find_game(self.game)
        if self.seats not in game.players:
            sizes = ", ".join(map(str, game.players))
            raise ValueError(f"seats is {self.seats}, but {game.id} is for {sizes} players")
        if self.shared_seed:
            raise ValueError("sharedSeed is for flop games only")
        for name, value in self.house.items():
            if isinstance(game.house[name], bool):
                if not isinstance(value, bool):
                    raise ValueError(f"{camel(name)} must be true or false")
            elif value is not None or name == "target":
                least = int(name == "target")
                if type(value) is not int or not least <= value <= MOST_POINTS:
                    raise ValueError(
                        f"{camel(name)} must be a whole number, {least} to {MOST_POINTS}"
                    )
        # A trial hand has the game name a bad option now, and not at the first deal.
        with suppress(Misdeal):
            game.deal(FRESH_DECK, game.match.options(Match(self).standing()))


def _nested(game: Game, given: Mapping[str, Any], house: Mapping[str, Any]) -> dict[str, Any]:
    """A host's settings, with the house options among them gathered over `house`."""
    if "house" in given:
        raise Refusal("bad-request", "house is no setting: give each house option by its name")
    names = {camel(name): name for name in game.house}
    chosen = {names[key]: value for key, value in given.items() if key in names}
    rest = {key: value for key, value in given.items() if key not in names}
    return rest | {"house": {**house, **chosen}}


class Match(Contest, tag="match"):
    covers: ClassVar[bool] = True

    settings: MatchSettings
    under_way: bool = False
    winner: int | None = None
    scores: list[int] = []
    sheet: list[Row] = []
    hands: int = 0
    opener: int | None = None
    options: dict[str, Any] | None = None
    """Of the hand on the table."""
    last: tuple[dict[str, Any], list[int]] | None = None
    """The options and payoffs of the last hand that was finished."""
    target: int | None = None
    """Of the match that was begun last. The settings may already hold the next one's."""
    lineup: list[Outcome] = []
    """Who played the last hand that was finished. Seats may have changed hands since."""

    @classmethod
    def open(cls, game: Game, given: Mapping[str, Any]) -> "Match":
        """A match from a host's unchecked settings."""
        usual = {"seats": game.usual_players or game.players[-1]}
        return cls(read_settings(usual | _nested(game, given, game.house), MatchSettings))

    @property
    def game(self) -> Game:
        return find_game(self.settings.game)

    @property
    def sides(self) -> list[int]:
        """Each seat's side."""
        seats = self.game.match.seats(self.settings.seats)
        return [seats.team(seat) for seat in range(self.settings.seats)]

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def needs_every_seat(self) -> bool:
        return self.under_way

    @property
    def side_scores(self) -> Sequence[int]:
        return self.scores

    def standing(self) -> Standing:
        options, payoffs = self.last or (None, None)
        return Standing(
            players=self.settings.seats,
            house=self.settings.house,
            scores=tuple(self.scores or [0] * len(set(self.sides))),
            hands=self.hands,
            opener=self.opener or 0,
            last_options=options,
            last_payoffs=payoffs,
        )

    def change(self, changes: dict[str, Any]) -> None:
        settings = changed(self.settings, _nested(self.game, changes, self.settings.house))
        if self.under_way and settings.house != self.settings.house:
            raise Refusal("not-now", "the house options can change only between matches")
        self.settings = settings

    def begin(self, players: Sequence[Player], tell: Tell) -> bool:
        self.target = self.settings.house["target"]
        self.under_way, self.winner, self.opener, self.last = True, None, None, None
        self.scores, self.sheet, self.hands = [0] * len(set(self.sides)), [], 0
        tell("match")
        return True

    def end(self, players: Sequence[Player]) -> Result | None:
        self.under_way = False
        if not self.hands:
            return None
        return Result(
            kind="match",
            game=self.settings.game,
            players=[replace(each, points=self.scores[each.side or 0]) for each in self.lineup],
            finished=self.finished,
            target=self.target,
            winner=self.winner,
            scores=self.scores,
            sheet=self.sheet,
        )

    def note_players(self, players: Sequence[Player]) -> None:
        sides = self.sides
        self.lineup = [
            Outcome(account=p.account, name=p.name, bot=p.bot, seat=p.seat, side=sides[p.seat])
            for p in sorted(players, key=lambda player: player.seat)
        ]

    def ready(self, players: Sequence[Player]) -> list[Player]:
        return list(players) if len(players) == self.settings.seats else []

    def audience(self, players: Sequence[Player]) -> Sequence[Player]:
        return [player for player in players if not player.away]

    def opening(self, seed: str, number: int) -> tuple[Sequence[Card], int] | None:
        if self.opener is not None:
            return None
        drawn = self.game.match.opening(shuffled_deck(seed, number), self.settings.seats)
        self.opener = drawn[1] if drawn else 0
        return drawn

    def plan(self, ready: Sequence[Player], tell: Tell) -> Plan:
        self.options = self.game.match.options(self.standing())
        return Plan(self.settings.game, self.options, frozenset(range(self.settings.seats)))

    def settle(self, view: View, players: Sequence[Player], tell: Tell, hand: int) -> float:
        assert view.payoffs is not None
        by_side = dict(zip(self.sides, view.payoffs, strict=True))
        points = [by_side[side] for side in range(len(self.scores))]
        self.scores = [score + won for score, won in zip(self.scores, points, strict=True)]
        self.sheet = [*self.sheet[1 - SHEET_ROWS :], Row(hand, points)]
        self.hands += 1
        self.note_players(players)
        self.last = self.options or {}, list(view.payoffs)
        self.winner = self.game.match.winner(self.scores, self.settings.house)
        return self.game.match.rest_seconds

    def pause(self, view: View, *, first: bool) -> float:
        if first and not self.hands:
            return 4
        # Whatever follows a card, such as a finished trick, needs time to be seen.
        return 1.2 if view.events and view.events[-1].type != "play" else 0

    def absent_action(self, view: View, *, leaving: bool) -> str:
        return str(bot("casual", seed=len(view.events)).choose(view))

    def seat_fields(self, player: Player) -> dict[str, Any]:
        return {"side": self.sides[player.seat], "covered": player.away}

    def table_fields(
        self, view: View | None, in_play: Sequence[int], players: Sequence[Player]
    ) -> dict[str, Any]:
        match = {
            "sides": self.sides,
            "scores": self.standing().scores,
            "target": self.target or self.settings.house["target"],
            "hands": self.hands,
            "winner": self.winner,
            "sheet": self.sheet,
        }
        return {"match": match}
