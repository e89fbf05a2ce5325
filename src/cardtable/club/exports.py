"""A club in files: its results for a spreadsheet or a program, and its next night."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from cardtable.club import views
from cardtable.club.standings import Night
from cardtable.club.state import Club, Plan
from cardtable.table.club_link import club_id
from cardtable.table.spreadsheet import as_csv

EXPORT_FORMAT = 1

_HEADS = (
    *("night", "season", "time", "table", "kind", "game", "finished"),
    *("member", "name", "hands", "won", "place", "points", "winner"),
)
_NIGHT_HOURS = 4


def as_data(club: Club, nights: Sequence[Night]) -> dict[str, Any]:
    """Everything but the PINs and the tokens. Results keep their members' statistics."""
    members = [
        {"member": m.id, "name": m.name, "role": m.role, "joined": m.joined, "removed": m.removed}
        for m in club.members
    ]
    return {
        "format": "cardtable-club",
        "version": EXPORT_FORMAT,
        "name": club.name,
        "members": members,
        "seasons": club.seasons,
        "plan": club.plan,
        "usual": club.usual,
        "nights": [{"night": night.number, "results": night.results} for night in nights],
    }


def as_sheet(club: Club, nights: Sequence[Night]) -> bytes:
    """One row for each player of each result. A member goes by the name that they have now."""
    return as_csv(_HEADS, _rows(club, nights))


def _rows(club: Club, nights: Sequence[Night]) -> Iterator[tuple[object, ...]]:
    seasons = [views.season_times(club, number + 1)[1] for number in range(len(club.seasons))]
    for night in nights:
        for result in night.results:
            season = 1 + sum(ended <= result.at for ended in seasons)
            time = f"{datetime.fromtimestamp(result.at, UTC):%Y-%m-%d %H:%M} UTC"
            about = night.number, season, time, result.name, result.kind, result.game
            for each in result.players:
                name = club.members[each.member - 1].name if each.member else each.name
                is_match = result.kind == "match"
                won = None if is_match else each.won * Decimal(result.chip)
                winner = int(each.side == result.winner) if is_match else None
                figures = each.hands, won, each.place, each.points, winner
                yield *about, int(result.finished), each.member, name, *figures


def as_calendar(club: Club, plan: Plan, link: str, now: float) -> bytes:
    """The planned night as an iCalendar file."""
    # It is slow to import, and most rooms never need it.
    from icalendar import Calendar, Event

    starts, event, calendar = datetime.fromtimestamp(int(plan.at), UTC), Event(), Calendar()
    event.add("uid", f"{club_id(club.code)}-{int(plan.at)}@cardtable")
    event.add("dtstamp", datetime.fromtimestamp(int(now), UTC))
    event.add("dtstart", starts)
    event.add("dtend", starts + timedelta(hours=_NIGHT_HOURS))
    event.add("summary", club.name)
    event.add("description", f"{plan.note}\n{link}".strip())
    calendar.add("prodid", "-//cardtable//club//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
