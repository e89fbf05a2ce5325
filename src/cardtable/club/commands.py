"""What a member, an admin or the owner may ask of a club."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from cardtable.club import members
from cardtable.club.state import Club, Member, Notice, Plan, Season, Usual
from cardtable.table.contest_kinds import new_contest
from cardtable.table.players import plain_text, short_name
from cardtable.table.refusal import Refusal

MOST_SEASONS = 100
MOST_USUAL = 12
LONGEST_NOTE = 300
_YEAR_2200 = 7_258_118_400


class Order(Struct, frozen=True):
    """Who gives a club a command, and when."""

    by: members.Visitor
    token: str
    now: float
    pin: str = ""
    """The hash of the command's `pin`. It is too slow to make while the club waits."""


class ClubCommand(
    Struct, frozen=True, forbid_unknown_fields=True, rename="camel", tag_field="type"
):
    """A request that names its `type`."""

    def run(self, club: Club, order: Order) -> None:
        raise NotImplementedError


class AboutMember(ClubCommand, frozen=True):
    member: int

    def subject(self, club: Club, order: Order) -> Member:
        member = members.numbered(club, self.member)
        order.by.check_above(member)
        return member


class Rename(AboutMember, frozen=True, tag="rename"):
    name: str

    def run(self, club: Club, order: Order) -> None:
        member = self.subject(club, order)
        member.name = members.free_name(club, self.name, member)
        club.announce(Notice("renamed", order.now, member.id, order.by.id))


class RemoveMember(AboutMember, frozen=True, tag="remove"):
    def run(self, club: Club, order: Order) -> None:
        member = self.subject(club, order)
        if member.role == "owner":
            raise Refusal("not-now", "the owner cannot be removed: first make another member owner")
        if not member.removed:
            member.removed, member.role = True, "member"
            members.end_tokens(club, member)
            club.announce(Notice("removed", order.now, member.id, order.by.id))


class Restore(AboutMember, frozen=True, tag="restore"):
    def run(self, club: Club, order: Order) -> None:
        if (member := self.subject(club, order)).removed:
            member.removed = False
            club.rules_version += 1
            club.announce(Notice("restored", order.now, member.id, order.by.id))


class ResetPin(AboutMember, frozen=True, tag="reset-pin"):
    pin: str

    def run(self, club: Club, order: Order) -> None:
        member = self.subject(club, order)
        if member is order.by.member:
            raise Refusal("not-now", "change your own PIN with `set-pin`")
        member.pin = order.pin
        members.end_tokens(club, member)
        club.announce(Notice("pin-reset", order.now, member.id, order.by.id))


class Appoint(AboutMember, frozen=True, tag="appoint"):
    role: Literal["owner", "admin", "member"]

    def run(self, club: Club, order: Order) -> None:
        order.by.check_role("owner")
        member = self.subject(club, order)
        if member.removed or member.role == "owner":
            raise Refusal("not-now", "choose a member who is in the club and is not its owner")
        if self.role == "owner":
            for other in club.members:
                other.role = "admin" if other.role == "owner" else other.role
            club.owner_token = ""
        member.role = self.role
        club.announce(Notice("role", order.now, member.id, order.by.id))


class SetPin(ClubCommand, frozen=True, tag="set-pin"):
    pin: str

    def run(self, club: Club, order: Order) -> None:
        if (member := order.by.member) is None:
            raise Refusal("no-member", "the owner's token has no PIN: use a member's token")
        member.pin, member.guessed_until = order.pin, 0
        # Whoever knew the old PIN, as an owner does after a reset, may have signed in with it.
        if member.tokens != [order.token]:
            member.tokens.remove(order.token)
            members.end_tokens(club, member)
            member.tokens = [order.token]


class SignOut(ClubCommand, frozen=True, tag="sign-out"):
    def run(self, club: Club, order: Order) -> None:
        if order.by.member:
            order.by.member.tokens.remove(order.token)


class Answer(ClubCommand, frozen=True, tag="answer"):
    request: int
    ok: bool = True

    def run(self, club: Club, order: Order) -> None:
        order.by.check_role("admin")
        found = [each for each in members.waiting(club, order.now) if each.id == self.request]
        if not found:
            raise Refusal("not-now", "that request has been answered, or has lapsed")
        member = members.numbered(club, found[0].member)
        club.requests.remove(found[0])
        if self.ok:
            order.by.check_above(member)
            members.end_tokens(club, member)
            member.tokens = [found[0].token]
            club.announce(Notice("approved", order.now, member.id, order.by.id))


class Configure(ClubCommand, frozen=True, tag="settings"):
    name: str | None = None
    open: bool | None = None
    guests: bool | None = None

    def run(self, club: Club, order: Order) -> None:
        order.by.check_role("admin")
        club.name = club.name if self.name is None else short_name(self.name, "a club's name")
        club.open = club.open if self.open is None else self.open
        club.guests = club.guests if self.guests is None else self.guests
        club.rules_version += 1


class StartSeason(ClubCommand, frozen=True, tag="season"):
    name: str

    def run(self, club: Club, order: Order) -> None:
        order.by.check_role("admin")
        if len(club.seasons) >= MOST_SEASONS:
            raise Refusal(
                "club-full", f"a club has at most {MOST_SEASONS} seasons", most=MOST_SEASONS
            )
        club.seasons.append(Season(short_name(self.name, "a season's name"), order.now))


class PlanNight(ClubCommand, frozen=True, tag="plan"):
    at: Annotated[float, Meta(ge=0, le=_YEAR_2200)] | None
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""

    def run(self, club: Club, order: Order) -> None:
        order.by.check_role("admin")
        if self.at is not None and self.at < order.now:
            raise Refusal("bad-request", "that time has passed: plan a night that is still to come")
        club.plan = None if self.at is None else Plan(self.at, plain_text(self.note))


class SaveUsual(ClubCommand, frozen=True, tag="usual"):
    name: str
    settings: dict[str, Any] | None

    def run(self, club: Club, order: Order) -> None:
        order.by.check_role("admin")
        name = short_name(self.name, "a name")
        club.usual = [usual for usual in club.usual if usual.name != name]
        if self.settings is not None:
            if len(club.usual) >= MOST_USUAL:
                message = f"a club saves at most {MOST_USUAL} settings: delete one first"
                raise Refusal("club-full", message, most=MOST_USUAL)
            new_contest(self.settings)
            club.usual.append(Usual(name, self.settings))


_ANY = reduce(
    or_,
    (
        *(Rename, RemoveMember, Restore, ResetPin, Appoint, SetPin, SignOut, Answer),
        *(Configure, StartSeason, PlanNight, SaveUsual),
    ),
)


def read_club_command(body: Mapping[str, Any]) -> ClubCommand:
    """Check a request's body. Raises `msgspec.ValidationError`."""
    asked: ClubCommand = msgspec.convert(body, _ANY)
    return asked
