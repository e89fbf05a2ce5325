"""What the host or an entrant may ask of a tournament."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from cardtable.table.commands import Caller
from cardtable.table.poker.prizes import MOST_IN_DEAL
from cardtable.table.refusal import Refusal
from cardtable.tournament import entries, standing
from cardtable.tournament.reports import move_on
from cardtable.tournament.settings import as_given, read_format
from cardtable.tournament.state import Entrant, Offer, Tournament


class TournamentCommand(
    Struct, frozen=True, forbid_unknown_fields=True, rename="camel", tag_field="type"
):
    """A request that names its `type`."""

    def run(self, state: Tournament, caller: Caller) -> None:
        raise NotImplementedError


def check_host(state: Tournament, token: str) -> None:
    """Refuse any digest but that of the host's token."""
    if token != state.host:
        _entrant(state, token)
        raise Refusal("host-only", "only the host can do that")


def _entrant(state: Tournament, token: str) -> Entrant:
    if entrant := entries.entrant_of(state, token):
        return entrant
    if token == state.host:
        raise Refusal("no-seat", "the host's token is no entry: use an entrant's token")
    raise Refusal("bad-token", "this tournament does not know that token")


def _check_running(state: Tournament, caller: Caller) -> None:
    check_host(state, caller.token)
    if state.status in ("lobby", "ended"):
        raise Refusal("not-now", "that is for a tournament that is being played")


class AboutEntrant(TournamentCommand, frozen=True):
    player: int

    def subject(self, state: Tournament, caller: Caller) -> Entrant:
        check_host(state, caller.token)
        if self.player not in state.entrants:
            raise Refusal("player-gone", "that player is not in the tournament")
        return state.entrants[self.player]


class RemoveEntrant(AboutEntrant, frozen=True, tag="remove"):
    def run(self, state: Tournament, caller: Caller) -> None:
        entries.remove(state, self.subject(state, caller))


class ReissueEntry(AboutEntrant, frozen=True, tag="reissue"):
    def run(self, state: Tournament, caller: Caller) -> None:
        entrant = self.subject(state, caller)
        if entrant.bot or entrant.member:
            raise Refusal("not-now", "a bot has no token, and a member signs in to their club")
        entrant.token = caller.new_token


class PausePlay(TournamentCommand, frozen=True, tag="pause"):
    on: bool = True

    def run(self, state: Tournament, caller: Caller) -> None:
        _check_running(state, caller)
        if self.on != (state.status == "paused"):
            state.status, state.beat = "paused" if self.on else "playing", caller.now


class AddTime(TournamentCommand, frozen=True, tag="add-time"):
    seconds: Annotated[float, Meta(gt=0, le=3600)] = 60

    def run(self, state: Tournament, caller: Caller) -> None:
        _check_running(state, caller)
        clock, levels = state.clock, list(state.levels)
        if clock.on_break(levels):
            level = levels[clock.level - 1]
            longer = level.break_seconds + self.seconds
            levels[clock.level - 1] = msgspec.structs.replace(
                level, break_seconds=min(longer, 86_400)
            )
            state.levels = tuple(levels)
        else:
            clock.spent -= self.seconds


class SkipLevel(TournamentCommand, frozen=True, tag="skip-level"):
    level: int | None = None
    """The level that is meant, so that a second tap does not skip another."""

    def run(self, state: Tournament, caller: Caller) -> None:
        _check_running(state, caller)
        if self.level in (None, state.clock.level):
            state.clock.level, state.clock.spent = state.clock.level + 1, 0


class CloseEntry(TournamentCommand, frozen=True, tag="close-entry"):
    def run(self, state: Tournament, caller: Caller) -> None:
        _check_running(state, caller)
        standing.close_entry(state)


class OfferDeal(TournamentCommand, frozen=True, tag="offer-deal"):
    on: bool = True

    def run(self, state: Tournament, caller: Caller) -> None:
        _check_running(state, caller)
        if not self.on:
            state.offer, state.beat = None, caller.now
        elif len(state.alive) > MOST_IN_DEAL:
            message = f"a deal is for the last {MOST_IN_DEAL} players or fewer"
            raise Refusal("not-now", message, most=MOST_IN_DEAL)
        elif state.prizes is None:
            raise Refusal("not-now", "a deal waits until entry has closed: the host can close it")
        elif state.offer is None:
            state.offers += 1
            state.offer = Offer(state.offers)


class AnswerDeal(TournamentCommand, frozen=True, tag="answer-deal"):
    offer: int
    ok: bool = True

    def run(self, state: Tournament, caller: Caller) -> None:
        entrant, offer = _entrant(state, caller.token), state.offer
        if not (offer and offer.number == self.offer and entrant.id in (offer.prizes or ())):
            raise Refusal("not-now", "that deal is not on offer to you")
        offer.accepted.add(entrant.id)
        if not self.ok:
            state.offer, state.beat = None, caller.now


class Reenter(TournamentCommand, frozen=True, tag="reenter"):
    def run(self, state: Tournament, caller: Caller) -> None:
        entries.reenter(state, _entrant(state, caller.token), caller.now)


class Withdraw(TournamentCommand, frozen=True, tag="leave"):
    def run(self, state: Tournament, caller: Caller) -> None:
        entries.remove(state, _entrant(state, caller.token))


class ChangeFormat(TournamentCommand, frozen=True, tag="settings"):
    settings: dict[str, Any]

    def run(self, state: Tournament, caller: Caller) -> None:
        check_host(state, caller.token)
        if state.status != "lobby":
            raise Refusal("not-now", "settings are fixed once the tournament has started")
        state.format, state.table = read_format(as_given(state.format, state.table) | self.settings)
        for entrant in state.entrants.values():
            entrant.stack = state.table.stack


_ANY = reduce(
    or_,
    (
        *(RemoveEntrant, ReissueEntry, PausePlay, AddTime, SkipLevel, CloseEntry, OfferDeal),
        *(AnswerDeal, Reenter, Withdraw, ChangeFormat),
    ),
)


def run_command(state: Tournament, body: Mapping[str, Any], caller: Caller) -> TournamentCommand:
    """Check a request's body and carry it out. Raises `msgspec.ValidationError` or `Refusal`."""
    asked: TournamentCommand = msgspec.convert(body, _ANY)
    asked.run(state, caller)
    move_on(state, caller.now)
    return asked
