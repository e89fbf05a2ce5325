"""A table as each viewer sees it. All that it says of cards comes from `hand.view`."""

from collections.abc import Set
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from cardtable.core.events import Event
from cardtable.core.hand import View
from cardtable.table import claims, play
from cardtable.table.club_link import club_id
from cardtable.table.emoji import avatar_of
from cardtable.table.facts import Checkpoint, News
from cardtable.table.kept_hand import layout_counts
from cardtable.table.players import Player
from cardtable.table.table import Table

_NO_HAND = {"toAct": None, "cards": (), "board": (), "legal": (), "payoffs": None}


class Cursor(Struct, frozen=True):
    """How much of a table's story a viewer has been told."""

    deal: int
    events: int
    news: int
    chat: int


class TableSnapshot:
    """One moment of a table. What all viewers share is worked out once."""

    def __init__(self, table: Table, present: Set[int], dropped: Set[int]) -> None:
        self._table = table
        state, settings, game = table.state, table.settings, table.game
        running = play.is_attended(table, present) and (
            table.to_act is not None or play.can_deal(table, present)
        )
        self._deadline = play.deadline(table) if running else None
        seats: list[dict[str, Any] | None] = [None] * settings.seats
        heirs = {player.seat: player for player in state.queue}
        for player in state.players:
            heir = heirs.get(player.seat)
            seats[player.seat] = {
                "player": player.id,
                "name": player.name,
                "avatar": avatar_of(player),
                "bot": player.bot,
                "present": player.bot is not None or player.id in present,
                "dropped": player.id in dropped,
                "sittingOut": player.sitting_out,
                "away": player.away,
                "leaving": player.leaving,
                "host": table.is_host(player),
                "member": player.member,
                "next": heir and heir.name,
                "nextPlayer": heir and heir.id,
                **state.contest.seat_fields(player),
            }
        in_play = list(state.deal.players) if state.deal and not state.deal.over else []
        public = table.hand.view(None) if table.hand else None
        first = next((player for player in state.players if not player.bot), None)
        self._hinted = first if table.gives_hints(first) else None
        self.shared: dict[str, Any] = {
            **({} if table.hand else _NO_HAND),
            "code": state.code,
            "game": game.id,
            "family": game.family,
            "settings": settings.shown(),
            "status": _status(state, running),
            "ending": state.ending,
            "finalResult": state.result and state.result.without_stats(),
            "club": state.club and {"id": club_id(state.club.code), "name": state.club.rules.name},
            "results": state.results,
            "botLevel": state.bot_level,
            "turn": state.turn,
            "hand": state.hands,
            "seats": seats,
            "layout": layout_counts(game, settings.seats),
            **state.contest.table_fields(public, in_play, state.players),
        }

    def seen_by(
        self, player: Player | None, *, host: bool, now: float
    ) -> tuple[dict[str, Any], tuple[Event, ...]]:
        """The table for a player or a spectator, and the events of its hand as they saw them."""
        view, own = self.parts(player, host=host, now=now)
        if view is None:
            return self.shared | own, ()
        fields = dict(zip(view.__struct_encode_fields__, astuple(view), strict=True))
        events = fields.pop("events")
        return fields | self.shared | own, events

    def parts(
        self, player: Player | None, *, host: bool, now: float
    ) -> tuple[View | None, dict[str, Any]]:
        """A viewer's view of the hand, and their other fields. `shared` goes over the view."""
        table, state = self._table, self._table.state
        view = None
        if table.hand:
            view = table.hand.view(player.seat if player and table.sees_cards(player) else None)
        queued = player in state.queue
        you = {
            "seat": player.seat if player else None,
            "account": player.account if player else None,
            "host": host,
            "queued": queued,
            "blindfolded": player is not None
            and table.is_in_play(player)
            and table.is_blindfolded(player),
            "hints": player is not None and player is self._hinted,
            "timeBank": table.time_bank(player) if player else 0,
            **state.contest.own_fields(None if queued else player, view),
        }
        if host and state.claims:
            you["claims"] = claims.shown_to_host(table, now)
        clock = self._deadline and {
            "seconds": table.turn_seconds + state.extra,
            "left": round(max(0, self._deadline - now), 2),
        }
        return view, {"you": you, "clock": clock}

    def story(
        self, events: tuple[Event, ...], told: Cursor | None
    ) -> tuple[list[Event | News], Cursor]:
        """What a viewer who knows the table up to `told` has yet to hear."""
        state = self._table.state
        news = _latest(state.news, state.news_count - told.news if told else 0)
        chat = _latest(state.chat, state.chat_count - (told.chat if told else 0))
        story: list[Event | News]
        if told and told.deal == state.deals:
            fresh = events[told.events :]
            # A clock runs out before the move that it causes; seats change after a hand's end.
            story = [
                *(item for item in news if item.type == "timed-out"),
                *fresh,
                *(item for item in news if item.type != "timed-out"),
            ]
        else:
            story = [*news, News("hand", amount=state.hands), *events] if events else [*news]
        return [*story, *chat], Cursor(state.deals, len(events), state.news_count, state.chat_count)


def _latest(news: list[News], count: int) -> list[News]:
    return news[-count:] if count > 0 else []


def _status(state: Checkpoint, running: bool) -> str:
    if not state.started:
        return "lobby"
    if state.ended or state.paused:
        return "ended" if state.ended else "paused"
    return "playing" if running else "waiting"
