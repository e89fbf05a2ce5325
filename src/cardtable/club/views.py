"""A club as its members are shown it. No token or PIN is among these fields."""

import math
from collections.abc import Sequence
from typing import Any

import msgspec

from cardtable.club import members
from cardtable.club.standings import NIGHT_GAP_SECONDS, Line, Night, Standings
from cardtable.club.state import Club, Member
from cardtable.table.club_link import club_id
from cardtable.table.poker.ledger import transfers
from cardtable.table.refusal import Refusal

NIGHTS_A_PAGE = 10


def door(club: Club) -> dict[str, Any]:
    """What anyone with the link is told."""
    return {"code": club.code, "id": club_id(club.code), "name": club.name, "open": club.open}


def front_page(club: Club, viewer: members.Visitor, now: float) -> dict[str, Any]:
    """The club itself, without its tables and results."""
    requests = members.waiting(club, now) if viewer.role != "member" else []
    planned = club.plan and now < club.plan.at + NIGHT_GAP_SECONDS
    return door(club) | {
        "guests": club.guests,
        "you": {"member": viewer.id, "role": viewer.role},
        "members": [_who(member) | {"role": member.role} for member in club.members],
        "seasons": club.seasons,
        "plan": club.plan if planned else None,
        "usual": club.usual,
        "news": club.news[::-1],
        "requests": [{"request": r.id, "member": r.member, "check": r.check} for r in requests],
    }


def season_times(club: Club, season: int | None) -> tuple[float, float]:
    """When season number `season`, from 1, began and ended. `None` is all of them."""
    if season is None:
        return -math.inf, math.inf
    if not 0 < season <= len(club.seasons):
        raise Refusal("bad-request", f"season must be from 1 to {len(club.seasons)}")
    times = [-math.inf, *(later.began for later in club.seasons[1:]), math.inf]
    return times[season - 1], times[season]


def standings_table(club: Club, standings: Standings) -> dict[str, Any]:
    """Winners first. A removed member is listed if they played."""
    lines = [
        _who(member) | _totals(standings.lines.get(member.id) or Line())
        for member in club.members
        if member.id in standings.lines or not member.removed
    ]
    lines.sort(key=lambda line: -line["worth"] - line["winnings"])
    return {"members": lines, "partnerships": _partnerships(standings), "graph": standings.graph}


def member_page(member: Member, standings: Standings) -> dict[str, Any]:
    line = standings.lines.get(member.id) or Line()
    return (
        _who(member)
        | line.stats.figures()
        | _totals(line)
        | {
            "role": member.role,
            "joined": member.joined,
            "bestHands": list(map(msgspec.structs.asdict, line.stats.best)),
            "partnerships": [p for p in _partnerships(standings) if member.id in p["members"]],
        }
    )


def nights_page(nights: Sequence[Night], before: int | None) -> dict[str, Any]:
    """The latest nights whose number is below `before`, newest first."""
    earlier = nights[: len(nights) if before is None else before - 1]
    shown = [
        {
            "night": night.number,
            "table": night.table,
            "at": night.at,
            "transfers": transfers(night.nets()),
            "results": [result.without_stats() for result in night.results],
        }
        for night in earlier[: -NIGHTS_A_PAGE - 1 : -1]
    ]
    return {"nights": shown, "more": len(earlier) > NIGHTS_A_PAGE}


def _who(member: Member) -> dict[str, Any]:
    return {"member": member.id, "name": member.name, "removed": member.removed}


def _totals(line: Line) -> dict[str, Any]:
    return {
        "net": line.net,
        "worth": line.worth,
        "nights": line.nights,
        "hands": line.hands,
        "tournaments": line.tournaments,
        "winnings": line.winnings,
        "matches": line.matches,
    }


def _partnerships(standings: Standings) -> list[dict[str, Any]]:
    found = sorted(standings.partnerships.items(), key=lambda pair: (-pair[1].won, pair[1].played))
    return [
        {"game": game, "members": partners, "played": record.played, "won": record.won}
        for (game, partners), record in found
    ]
