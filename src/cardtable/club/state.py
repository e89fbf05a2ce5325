"""What the journal stores of a club, format 1. Its results are stored by its tables."""

from typing import Any, Literal

from msgspec import Struct

from cardtable.table.club_link import ClubRules

FORMAT = 1
NEWS_KEPT = 30

Role = Literal["owner", "admin", "member"]


class Member(Struct, omit_defaults=True):
    """One person, on any phone and at any address of the room."""

    id: int
    name: str
    pin: str
    """A salted scrypt hash."""
    joined: float
    role: Role = "member"
    tokens: list[str] = []
    """Digests, oldest first."""
    ended_tokens: list[str] = []
    """The latest few, so that their holders can be told why."""
    epoch: int = 0
    """How often all their tokens have been ended."""
    removed: bool = False
    guessed_until: float = 0
    """Each guess at the PIN pushes this time further ahead. Too far ahead, guesses are refused."""


class Request(Struct):
    """Somebody says that they are a member, and asks an admin to agree."""

    id: int
    member: int
    token: str
    check: str
    """A few digits that both screens show."""
    at: float


class Season(Struct, frozen=True):
    name: str
    began: float


class Plan(Struct, frozen=True):
    """The next night."""

    at: float
    note: str = ""


class Usual(Struct, frozen=True):
    """Table settings that the club has saved under a name."""

    name: str
    settings: dict[str, Any]


class Notice(Struct, frozen=True):
    """Something that an admin did to a member, which the whole club is told."""

    type: Literal["pin-reset", "approved", "removed", "restored", "renamed", "role", "recovered"]
    at: float
    member: int | None
    by: int | None


class Club(Struct):
    """A club's whole state."""

    code: str
    name: str
    owner_token: str
    """A digest. This token is the owner's without being a member's."""
    seasons: list[Season]
    members: list[Member] = []
    open: bool = True
    """Whether anyone with the link may join."""
    guests: bool = False
    """Whether anyone with a table's link may watch it and sit down."""
    rules_version: int = 1
    requests: list[Request] = []
    requested: int = 0
    plan: Plan | None = None
    usual: list[Usual] = []
    tables: list[str] = []
    """The codes of the tables that its page lists."""
    tournaments: list[str] = []
    """The same, for those that are planned or being played."""
    news: list[Notice] = []

    @property
    def rules(self) -> ClubRules:
        """What its tables must know. Whatever changes this must raise `rules_version`."""
        epochs = {member.id: member.epoch for member in self.members if member.epoch}
        removed = frozenset(member.id for member in self.members if member.removed)
        return ClubRules(self.rules_version, self.name, self.guests, epochs, removed)

    def announce(self, notice: Notice) -> None:
        self.news = [*self.news[1 - NEWS_KEPT :], notice]
