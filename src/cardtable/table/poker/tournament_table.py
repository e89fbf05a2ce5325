"""One table of a tournament. It takes its levels and its players from `Orders`."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from cardtable.core.hand import View
from cardtable.games.poker.blinds import move_blinds
from cardtable.games.poker.stakes import from_seat
from cardtable.table.contest import Plan, Tell
from cardtable.table.players import Player
from cardtable.table.poker.cash_game import CashGame
from cardtable.table.poker.orders import Arrival, Departure, Orders
from cardtable.table.refusal import Refusal

IDLE_REST_SECONDS = 0.25


class TournamentTable(CashGame, tag="tournament-table", kw_only=True):
    """A player's `account` is their number as an entrant."""

    tournament: str
    number: int
    """From 1."""
    orders: Orders = field(default_factory=Orders)
    arrived: int = 0
    departed: int = 0
    departures: list[Departure] = []
    """Those that the tournament has not said that it has heard of."""
    reported: set[int] = set()
    """The ids of players who still sit here, but whose departure has been noted."""
    round_dealt: int = 0
    settled: int = 0

    @property
    def plays_unwatched(self) -> bool:
        return True

    @property
    def due_arrivals(self) -> list[Arrival]:
        return [arrival for arrival in self.orders.arrivals if arrival.transfer > self.arrived]

    def staying(self, players: Sequence[Player]) -> list[Player]:
        return [player for player in players if player.id not in self.reported]

    def has_moves(self, players: Sequence[Player]) -> bool:
        too_many = not self.departures and len(players) > self.orders.keep
        return bool(self.reported) or too_many

    def note_departure(
        self, player: Player, why: Literal["busted", "moved", "left"], chips: int
    ) -> None:
        self.departed += 1
        self.reported.add(player.id)
        self.departures.append(
            Departure(
                self.departed,
                player.account,
                why,
                chips,
                self.settled,
                player.sitting_out,
                player.bank_used,
            )
        )

    def next_big_blind(self, seats: Sequence[int]) -> int:
        """The one of `seats` that the big blind reaches soonest. Stud goes by the button."""
        return from_seat((self.positions.big if self.positions else self.button) + 1, seats)[0]

    def change(self, changes: dict[str, Any]) -> None:
        raise Refusal("not-now", "a tournament's tables take their settings from it")

    def admit(self) -> None:
        raise Refusal("locked", "this table belongs to a tournament: enter that, or watch")

    def sit(self, player: Player) -> None:
        """Whoever seats an arrival gives them their chips."""

    def stand(self, player: Player, *, replaced: bool) -> None:
        if player.id not in self.reported:
            self.note_departure(player, "left", self.stakes[player.seat].stack)
        self.reported.remove(player.id)
        del self.stakes[player.seat]
        self.mix.picks.pop(player.seat, None)

    def end(self, players: Sequence[Player]) -> None:
        """The result is the tournament's."""

    def come_back(self, player: Player, *, wait: bool) -> None:
        """Nobody is ever dealt out."""

    def top_up_room(self, player: Player) -> int:
        return 0

    def can_rebuy(self, player: Player) -> bool:
        return False

    def sell(self, player: Player, chips: int, tell: Tell) -> None:
        raise Refusal("cannot-rebuy", "no chips are sold in a tournament")

    def ready(self, players: Sequence[Player]) -> list[Player]:
        orders, ready = self.orders, self.staying(players)
        waits_for_round = orders.round and (
            orders.round == self.round_dealt or not orders.round_deals
        )
        # Until the tournament has heard of a departure, it may yet want this table changed.
        waits = orders.held or waits_for_round or self.departures or len(ready) > orders.keep
        return ready if len(ready) > 1 and not waits else []

    def audience(self, players: Sequence[Player]) -> Sequence[Player]:
        return players

    def hold(self, ready: Sequence[Player]) -> float:
        # At a `pace` of 0, absent players would fold hand after hand as fast as the room can store.
        idle = all(player.sitting_out for player in ready)
        return IDLE_REST_SECONDS if idle else super().hold(ready)

    def plan(self, ready: Sequence[Player], tell: Tell) -> Plan:
        level = self.orders.level
        if self.posted and (level.blinds, level.ante) != (self.settings.blinds, self.settings.ante):
            tell("level", amount=self.orders.number)
        self.settings = replace(self.settings, blinds=level.blinds, ante=level.ante)
        self.round_dealt = self.orders.round
        for player in ready:
            player.away = player.sitting_out
        return self._plan(ready, times=1)

    def settle(self, view: View, players: Sequence[Player], tell: Tell, hand: int) -> float:
        began = {seat: stake.stack for seat, stake in self.stakes.items()}
        rest = super().settle(view, players, tell, hand)
        self.settled, self.tallies = hand, {}
        for player in self.staying(players):
            if not self.stakes[player.seat].stack:
                tell("busted", player)
                self.note_departure(player, "busted", began[player.seat])
        return rest

    def absent_action(self, view: View, *, leaving: bool) -> str:
        return super().absent_action(view, leaving=True)

    def seat_fields(self, player: Player) -> dict[str, Any]:
        return super().seat_fields(player) | {"place": None}

    def table_fields(
        self, view: View | None, in_play: Sequence[int], players: Sequence[Player]
    ) -> dict[str, Any]:
        orders = self.orders
        tournament = {
            "code": self.tournament,
            "table": self.number,
            "final": orders.final,
            "level": orders.number,
            "handsLeft": None,
            "endsAt": orders.ends_at,
            "nextBlinds": orders.next_level.blinds,
            "held": orders.held or None,
            "handForHand": bool(orders.round),
            "places": [],
        }
        return super().table_fields(view, in_play, players) | {"tournament": tournament}

    def _move_blinds(
        self, ready: frozenset[int], *, straddles: bool
    ) -> tuple[frozenset[int], dict[str, Any]]:
        """A newcomer posts nothing, but waits a hand between the button and the small blind."""
        size = self.settings.seats
        lineup = move_blinds(size, self.positions, ready, frozenset(), frozenset())
        self.positions = at = lineup.positions
        self.button = at.button
        behind = range(1, (at.small - at.button) % size)
        dealt = ready - {
            s for s in ready if self.stakes[s].owes and (s - at.button) % size in behind
        }
        dealt = dealt if len(dealt) > 2 else ready
        return dealt, {"blind_seats": [at.small if at.small in dealt else None, at.big]}
