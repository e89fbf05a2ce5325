"""What a table knows of the club that it belongs to."""

from hashlib import sha256

from msgspec import Struct

CLUB_WORD = "club"
"""A club's key in the journal is this word, a colon and its code."""


def club_id(code: str) -> str:
    """Names a club to a page that knows its code already. The code itself would let anyone join."""
    return sha256(f"cardtable/club/{code}".encode()).hexdigest()[:16]


class ClubRules(Struct, frozen=True):
    """The club's word on who may be at its tables. A later `version` replaces an earlier one."""

    version: int
    name: str
    guests: bool
    epochs: dict[int, int] = {}
    """By member, how often their tokens have all been ended. It lists nobody at 0."""
    removed: frozenset[int] = frozenset()


class ClubLink(Struct):
    """A table's club, and which of its players were members."""

    code: str
    rules: ClubRules
    hosted_by: int | None = None
    """The member who is its host, and so may ask for a new host's token on another phone."""
    members: dict[int, int] = {}
    """The member behind each player id that has ever been at the table."""
    accounts: dict[int, int] = {}
    """Each member's account in the ledger, however often they come and go."""
    hidden_through: dict[int, int] = {}
    """By member, the last hand whose cards they are not shown.

    A club's owner can reset a member's PIN and then sign in as them. Whoever comes in that way must
    not see cards that were dealt before.
    """

    def hides(self, member: int | None, hand: int) -> bool:
        return member is not None and hand <= self.hidden_through.get(member, 0)
