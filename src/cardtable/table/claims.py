"""Getting back a seat, or the host's role, whose token is lost.

A browser keeps its tokens for one address, so everybody loses theirs when the room moves. Anyone
may claim a person's seat. The claim has a short code, which the host compares with the one on the
friend's screen, and a token, which opens nothing unless the host grants the claim.
"""

from itertools import count
from typing import Any

from cardtable.table.players import Claim, Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table

CLAIM_SECONDS = 300
MOST_CLAIMS_A_SEAT = 2
CODES = 10_000


def ask(table: Table, player: int, token: str, chance: int, now: float) -> Claim:
    """Claim a person's seat for the holder of a fresh token. `chance` is a random number.

    A seat's oldest claim makes way for one too many, so that nobody can keep its owner from asking.
    """
    if not any(person.id == player for person in table.people):
        raise Refusal("player-gone", "no such person is at the table")
    if table.state.contest.plays_unwatched:
        raise Refusal("not-now", "ask the tournament's host for a new link to your entry")
    if any(person.id == player and person.member for person in table.people):
        raise Refusal("not-now", "a member gets their seat back by signing in to the club")
    others = [claim for claim, _ in _waiting(table, now)]
    if len(rivals := [claim for claim in others if claim.player == player]) >= MOST_CLAIMS_A_SEAT:
        others.remove(rivals[0])
    taken = {claim.code for claim in others}
    code = next(code for n in count(chance) if (code := f"{n % CODES:04}") not in taken)
    claim = Claim(token, player, code, now + CLAIM_SECONDS)
    table.state.claims = [*others, claim]
    return claim


def status(table: Table, token: str, now: float) -> str:
    """What has become of the claim with this token."""
    if table.person(token):
        return "granted"
    return "waiting" if any(c.token == token for c, _ in _waiting(table, now)) else "ended"


def withdraw(table: Table, token: str) -> None:
    table.state.claims = [claim for claim in table.state.claims if claim.token != token]


def settle(table: Table, code: str, now: float, *, grant: bool) -> None:
    """Give the host's answer. Granting a claim ends its rivals for the same seat."""
    waiting = _waiting(table, now)
    if not (found := next((pair for pair in waiting if pair[0].code == code), None)):
        raise Refusal("claim-gone", "that claim has lapsed, or was withdrawn or answered")
    claim, player = found
    table.state.claims = [
        other for other, whose in waiting if other != claim and not (grant and whose is player)
    ]
    if grant:
        give_token(table, player, claim.token)
        table.announce("reclaimed", player)


def shown_to_host(table: Table, now: float) -> list[dict[str, Any]]:
    return [
        {"code": claim.code, "seat": p.seat, "name": p.name, "left": round(claim.until - now)}
        for claim, p in _waiting(table, now)
    ]


def give_token(table: Table, player: Player, token: str) -> None:
    """End a person's token, and let this one open all that it did."""
    table.end_token(player, "reissued")
    if player.token == table.state.host:
        table.state.host = token
    player.token = token
    if table.state.club and player.member:
        table.state.club.hidden_through[player.member] = table.state.hands


def replace_host_token(table: Table, token: str) -> None:
    """End the host's token. A host who plays keeps their seat, and its mark."""
    state = table.state
    if player := table.person(state.host):
        state.host_account = player.account
    state.host = token


def _waiting(table: Table, now: float) -> list[tuple[Claim, Player]]:
    claims = [claim for claim in table.state.claims if claim.until > now]
    return [(c, person) for c in claims for person in table.people if person.id == c.player]
