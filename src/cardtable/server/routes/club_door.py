"""Who may use a club's table: its seats, its host, its club's members, and guests if it has any."""

from msgspec import Struct

from cardtable.club import members
from cardtable.server.clubs import Clubs
from cardtable.server.live.table import LiveTable
from cardtable.table.club_link import club_id
from cardtable.table.commands import holder
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


class Admission(Struct, frozen=True):
    """How somebody who has none of a table's own tokens came in: as a member, or as a guest."""

    visitor: members.Visitor | None = None

    def check(self, table: Table) -> None:
        """Refuse them if the club has changed its mind since."""
        assert table.state.club is not None
        rules, member = table.state.club.rules, self.visitor and self.visitor.member
        if self.visitor is None and not rules.guests:
            raise _members_only(table, "no-token")
        if member and rules.epochs.get(member.id, 0) > member.epoch:
            why = "removed" if member.id in rules.removed else "signed-out"
            raise _members_only(table, "bad-token", why=why)


async def admit(clubs: Clubs, live: LiveTable, token: str | None) -> Admission | None:
    """Let in the holder of the token with this digest, or refuse them.

    Returns `None` at a table without a club, and for a token of the table's own.
    """
    if (club := await clubs.club_of(live.table)) is None:
        return None
    await club.look_after(live)
    if token is None:
        Admission().check(live.table)
        return Admission()
    try:
        holder(live.table, token)
    except Refusal as at_table:
        try:
            return Admission(members.visitor(club.state, token))
        except Refusal as at_club:
            raise _members_only(
                live.table, "bad-token", **at_table.details | at_club.details
            ) from None
    return None


def _members_only(table: Table, code: str, **details: int | str) -> Refusal:
    assert table.state.club is not None
    message = "this is a club's table: send the token of a member or a seat"
    return Refusal(code, message, club=club_id(table.state.club.code), **details)
