"""Joining a club, and proving to it who you are."""

import math
import unicodedata

from msgspec import Struct

from cardtable.club.state import Club, Member, Notice, Request, Role
from cardtable.table.players import plain_text, short_name
from cardtable.table.refusal import Refusal

MOST_MEMBERS = 200
TOKENS_KEPT = 10
GUESSES, GUESS_SECONDS = 5, 600
"""A PIN may be guessed so many times at once, and then once in so many seconds."""
MOST_REQUESTS, REQUEST_SECONDS = 20, 900

_RANKS = {"member": 0, "admin": 1, "owner": 2}
# Arabic keyboards give other code points for two Persian letters.
_SAME_LETTERS = str.maketrans("يك\u200c", "یک ")


class Visitor(Struct, frozen=True):
    """Whoever holds one of a club's tokens. The owner's own token belongs to no member."""

    member: Member | None
    role: Role

    @property
    def id(self) -> int | None:
        return self.member.id if self.member else None

    def check_role(self, least: Role) -> None:
        if _RANKS[self.role] < _RANKS[least]:
            who = "the club's owner" if least == "owner" else "the club's owner or an admin"
            raise Refusal(f"{least}-only", f"only {who} can do that")

    def check_above(self, other: Member) -> None:
        """An admin has a say over plain members, and the owner over everyone."""
        self.check_role("admin" if other.role == "member" else "owner")


def visitor(club: Club, token: str) -> Visitor:
    """The holder of the token with this digest, or a refusal that says why it opens nothing."""
    if token == club.owner_token:
        return Visitor(None, "owner")
    for member in club.members:
        if token in member.tokens:
            return Visitor(member, member.role)
        if token in member.ended_tokens and member.removed:
            raise Refusal("bad-token", "you have been removed from this club", why="removed")
        if token in member.ended_tokens:
            raise Refusal("bad-token", "that token has ended: sign in again", why="signed-out")
    raise Refusal("bad-token", "this club does not know that token")


def join(club: Club, name: str, pin: str, token: str, *, given: str, now: float) -> Member:
    """Add a member. `pin` is hashed, and `given` is the digest of the token that they came with.

    Whoever joins first with the owner's token is the owner from then on, by their PIN too.
    """
    as_owner = given == club.owner_token
    if not (club.open or as_owner):
        raise Refusal("club-closed", "this club takes no new members: ask its owner to open it")
    if len(club.members) >= MOST_MEMBERS:
        raise Refusal("club-full", f"a club has at most {MOST_MEMBERS} members", most=MOST_MEMBERS)
    member = Member(len(club.members) + 1, free_name(club, name), pin, now, tokens=[token])
    if as_owner and all(other.role != "owner" for other in club.members):
        member.role = "owner"
    club.members.append(member)
    return member


def free_name(club: Club, wanted: str, holder: Member | None = None) -> str:
    """The name, tidied, unless a member other than `holder` has it."""
    name = short_name(wanted, "a name")
    if named(club, name) not in (None, holder):
        raise Refusal("name-taken", "a member has that name: sign in, or choose another name")
    return name


def named(club: Club, name: str) -> Member | None:
    """The member of this name, in any letter case."""
    wanted = _spelling(name)
    return next((member for member in club.members if _spelling(member.name) == wanted), None)


def numbered(club: Club, number: int) -> Member:
    if not 0 < number <= len(club.members):
        raise Refusal("unknown-member", "this club has no such member")
    return club.members[number - 1]


def count_guess(club: Club, name: str, now: float) -> Member:
    """Count a guess at a member's PIN. The count is stored first, so all nodes share it."""
    if (member := named(club, name)) is None:
        raise Refusal("wrong-pin", "no member has that name and PIN")
    ahead = max(member.guessed_until - now, 0)
    if (wait := ahead - (GUESSES - 1) * GUESS_SECONDS) > 0:
        seconds = math.ceil(wait)
        message = f"too many wrong PINs: try again in {seconds} s, or ask the owner to let you in"
        raise Refusal("too-many", message, seconds=seconds)
    member.guessed_until = now + ahead + GUESS_SECONDS
    return member


def sign_in(club: Club, checked: Member, token: str) -> Member:
    """Give one more token to a member whose PIN was right when it was `checked`."""
    member = numbered(club, checked.id)
    if member.pin != checked.pin:
        raise Refusal("wrong-pin", "no member has that name and PIN")
    if member.removed:
        raise Refusal("removed", "you have been removed from this club")
    member.guessed_until = 0
    member.tokens = [*member.tokens[1 - TOKENS_KEPT :], token]
    return member


def end_tokens(club: Club, member: Member) -> None:
    """Sign a member out everywhere, their seats at the club's tables included."""
    member.ended_tokens = [*member.ended_tokens, *member.tokens][-TOKENS_KEPT:]
    member.tokens, member.guessed_until = [], 0
    member.epoch += 1
    club.rules_version += 1
    club.requests = [request for request in club.requests if request.member != member.id]


def replace_owner_token(club: Club, token: str, now: float) -> None:
    """Give the club to the room's operator. The member who is its owner stays one."""
    club.owner_token = token
    club.announce(Notice("recovered", now, None, None))


def ask(club: Club, name: str, token: str, check: str, now: float) -> None:
    """Ask the admins to agree that the holder of `token` is the member of this name."""
    member = named(club, name)
    if member is None:
        raise Refusal(
            "unknown-member", "no member has that name: spell it as you did when you joined"
        )
    if member.removed:
        raise Refusal("removed", "you have been removed from this club")
    club.requested += 1
    asked = Request(club.requested, member.id, token, check, now)
    club.requests = [*waiting(club, now)[1 - MOST_REQUESTS :], asked]


def waiting(club: Club, now: float) -> list[Request]:
    """The requests that have been neither answered nor left too long."""
    return [request for request in club.requests if now < request.at + REQUEST_SECONDS]


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", plain_text(name)).casefold().translate(_SAME_LETTERS)
