"""A sit-and-go: one buy-in each, rising blinds, and places in the order of going out."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from cardtable.core.hand import View
from cardtable.table.contest import Plan, Tell
from cardtable.table.players import Player
from cardtable.table.poker.cash_game import CashGame, Stake
from cardtable.table.poker.levels import Clock, level_at
from cardtable.table.poker.mix import Mix
from cardtable.table.poker.prizes import prizes_for
from cardtable.table.refusal import Refusal
from cardtable.table.results import Outcome, Result

_STEPS = (2, 3, 5, 8, 12)
# By then one blind is more than all the chips that a table can have.
_LAST_LEVEL = 52


def times_blinds(level: int) -> int:
    """What the table's blinds are multiplied by at a level.

    >>> [times_blinds(level) for level in range(1, 10)]
    [1, 2, 3, 5, 8, 12, 20, 30, 50]
    """
    tens, step = divmod(min(level, _LAST_LEVEL) - 2, len(_STEPS))
    return 1 if level == 1 else int(_STEPS[step] * 10**tens)


class SitAndGo(CashGame, tag="tournament"):
    entrants: int = 0
    """0 until it begins."""
    level: int = 1
    level_played: int = 0
    out: list[tuple[int, str]] = []
    """The id and name of each player with a place, last place first."""
    field: dict[int, Outcome] = {}
    """Everyone who began it, by id."""
    stopped: bool = False
    """The host has ended it early. It goes on at the next start, unless a newcomer is seated."""
    clock: Clock = msgspec.field(default_factory=Clock)
    """With timed levels. It runs only while hands are played."""

    @property
    def counts_time(self) -> bool:
        return bool(self.settings.levels)

    @property
    def prizes(self) -> list[int]:
        entrants = self.entrants or len(self.stakes)
        pool = self.settings.buy_in * entrants
        return prizes_for(pool, self.settings.payouts, entrants) if pool else []

    @property
    def finished(self) -> bool:
        return 0 < self.entrants == len(self.out)

    def begin(self, players: Sequence[Player], tell: Tell) -> bool:
        self.stopped = False
        same_players = all(player.id in self.field for player in players)
        if self.entrants - len(self.out) > 1 and same_players:
            return False
        stack = self.settings.stack
        self.stakes = {player.seat: Stake(stack, stack) for player in players}
        self.left, self.tallies, self.out, self.positions, self.mix = {}, {}, [], None, Mix()
        self.entrants, self.level, self.level_played = len(players), 1, 0
        self.clock = Clock()
        self.field = {p.id: Outcome(account=p.account, name=p.name, bot=p.bot) for p in players}
        return True

    def end(self, players: Sequence[Player]) -> Result | None:
        self.stopped = True
        if not (self.tallies or self.finished or self.out):
            return None
        self.tallies = {}
        still_in = [player for player in players if self._place(player) is None]
        still_in.sort(key=lambda player: -self.stakes[player.seat].stack)
        order = [(player.id, player.name) for player in still_in] + self.out[::-1]
        outcomes = [
            replace(self.field.get(who) or Outcome(account=who, name=name), place=place)
            for place, (who, name) in enumerate(order, 1)
        ]
        if self.finished and (prizes := self.prizes):
            paid = zip(outcomes, prizes + [0] * len(outcomes), strict=False)
            outcomes = [
                replace(each, prize=prize, cost=self.settings.buy_in) for each, prize in paid
            ]
        return self._result("tournament", outcomes, finished=self.finished)

    def change(self, changes: dict[str, Any]) -> None:
        before = self.settings
        super().change(changes)
        paid_anew = (before.buy_in, before.payouts) != (self.settings.buy_in, self.settings.payouts)
        if paid_anew and self.entrants and not self.finished:
            raise Refusal("not-now", "the buy-in and the payouts are fixed while a tournament runs")

    def admit(self) -> None:
        if self.entrants and not self.finished and not self.stopped:
            raise Refusal("locked", "the tournament has begun: you can watch it")

    def sit(self, player: Player) -> None:
        self.stakes[player.seat] = Stake(self.settings.stack, self.settings.stack)

    def stand(self, player: Player, *, replaced: bool) -> None:
        if player.id in self.field and not self.finished and self._place(player) is None:
            self.out.append((player.id, player.name))
        super().stand(player, replaced=replaced)

    def review(self, players: Sequence[Player]) -> None:
        left = [player for player in players if self._place(player) is None]
        if len(left) == 1 and self.entrants and not (self.finished or self.stopped):
            self.out.append((left[0].id, left[0].name))

    def check_buy_in(self, chips: int) -> None:
        raise Refusal("bad-request", "in a tournament everyone starts with the same chips")

    def can_rebuy(self, player: Player) -> bool:
        return False

    def sell(self, player: Player, chips: int, tell: Tell) -> None:
        raise Refusal("cannot-rebuy", "no chips are sold in a tournament")

    def ready(self, players: Sequence[Player]) -> list[Player]:
        ready = [player for player in players if self.stakes[player.seat].stack]
        return ready if len(ready) > 1 else []

    def audience(self, players: Sequence[Player]) -> Sequence[Player]:
        return players

    def plan(self, ready: Sequence[Player], tell: Tell) -> Plan:
        levels, by_hands = self.settings.levels, self.level_played >= self.settings.level_hands
        if (level := self.clock.level if levels else self.level + by_hands) != self.level:
            self.level, self.level_played = level, 0
            tell("level", amount=level)
        self.level_played += 1
        for player in ready:
            player.away = player.sitting_out
        if not levels:
            return self._plan(ready, self._times(level))
        stakes = level_at(levels, level)
        self.settings = replace(self.settings, blinds=stakes.blinds, ante=stakes.ante)
        return self._plan(ready, times=1)

    def spend(self, seconds: float) -> None:
        if levels := self.settings.levels:
            self.clock.run(max(seconds, 0), levels)

    def settle(self, view: View, players: Sequence[Player], tell: Tell, hand: int) -> float:
        began = {seat: stake.stack for seat, stake in self.stakes.items()}
        rest = super().settle(view, players, tell, hand)
        # Leavers went before anyone bust, but the winner must be someone with chips.
        if any(self.stakes[player.seat].stack and not player.leaving for player in players):
            self.out += [(p.id, p.name) for p in players if p.leaving and not self._place(p)]
        for player in sorted(players, key=lambda player: began[player.seat]):
            if not self.stakes[player.seat].stack and not self._place(player):
                tell("busted", player, self.entrants - len(self.out))
                self.out.append((player.id, player.name))
        return rest

    def seat_fields(self, player: Player) -> dict[str, Any]:
        return super().seat_fields(player) | {"waiting": False, "place": self._place(player)}

    def table_fields(
        self, view: View | None, in_play: Sequence[int], players: Sequence[Player]
    ) -> dict[str, Any]:
        places = [
            {"place": self.entrants - n, "name": name} for n, (_, name) in enumerate(self.out)
        ]
        tournament = {
            "level": self.level,
            "handsLeft": max(self.settings.level_hands - self.level_played, 0),
            "nextBlinds": [blind * self._times(self.level + 1) for blind in self.settings.blinds],
            "places": places[::-1],
            "prizes": self.prizes,
        }
        if levels := self.settings.levels:
            over = self.clock.level > self.level
            tournament["handsLeft"] = None
            tournament["secondsLeft"] = 0 if over else round(self.clock.left(levels), 1)
            tournament["nextBlinds"] = level_at(
                levels, max(self.clock.level, self.level + 1)
            ).blinds
        return super().table_fields(view, in_play, players) | {"tournament": tournament}

    def _times(self, level: int) -> int:
        """Blinds stop rising once the big one covers every chip at the table."""
        chips = sum(stake.bought for stake in self.stakes.values())
        return min(times_blinds(level), chips // self.settings.blinds[1] + 1)

    def _place(self, player: Player) -> int | None:
        places = (self.entrants - n for n, (who, _) in enumerate(self.out) if who == player.id)
        return next(places, None)
