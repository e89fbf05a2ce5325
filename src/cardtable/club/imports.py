"""A club's nights from before it came here, out of Poker Now's logs. The stored format is 1."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC
from decimal import Decimal
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardtable.club.standings import NIGHT_GAP_SECONDS
from cardtable.club.state import Club, Member
from cardtable.history.converting import transcript_of, written
from cardtable.history.replaying import Played, replay_bytes
from cardtable.history.stats import Stats, hand_stats
from cardtable.table.refusal import Refusal
from cardtable.table.results import Outcome, Result

FORMAT = 1
MOST_HANDS = 200_000
_ROOM = "Poker Now"
_LONGEST_NAME = 40
_LATEST_TIME = 2**32
_MOST_ERRORS = 20
_GUEST_ACCOUNTS = 10**6
"""A player who is no member has an account from this up, and a member has their id."""


class Share(Struct, frozen=True):
    """One player's part in one hand. `key` is Poker Now's id for them."""

    key: str
    name: str
    net: Decimal
    stats: Stats


class LogHand(Struct, frozen=True):
    id: str
    at: float
    game: str
    chip: Decimal
    shares: list[Share]
    text: str
    """As PokerStars text, with only the cards that the table saw."""


class Log(Struct):
    hands: list[LogHand] = []
    """Oldest first, and each once."""
    errors: list[dict[str, Any]] = []
    unread: int = 0


class Imports(Struct):
    """What a club has imported. One change to this stores a night's result and its hands."""

    club: str
    """The key that its results are stored under."""
    seen: list[str] = []
    """The ids of the hands."""
    members: dict[str, int] = {}
    """Whom each of Poker Now's ids was last matched to."""
    guests: list[str] = []
    last: Result | None = None


class KeptNight(Struct, frozen=True):
    format: int
    text: str


def read_log(data: bytes, name: str, most_bytes: int) -> Log:
    """Replay a log, or a zip of them. Raises `ValueError` if that gives no hand."""
    log, hands = Log(), {}
    for result in replay_bytes(data, name, most_bytes):
        played, fault = result.played, result.error
        if not fault and not (played and played.logged and played.logged.room == _ROOM):
            raise ValueError(f"{result.file}: a club imports only {_ROOM}'s logs")
        if played and not result.recorded_stacks and (hand := _log_hand(played)):
            hands[hand.id] = hand
            continue
        why = fault or "the log gives it no time, or pays other than the rules do"
        log.unread += getattr(fault, "hands", 1)
        if len(log.errors) < _MOST_ERRORS:
            log.errors.append({"file": result.file, "hand": result.hand, "message": str(why)})
    if not hands:
        raise ValueError("{file}: {message}".format_map(log.errors[0]))
    log.hands = sorted(hands.values(), key=lambda hand: hand.at)
    return log


def _log_hand(played: Played) -> LogHand | None:
    logged, view, money = played.logged, played.hand.view(None), played.record.amount
    assert logged is not None
    at = logged.at and logged.at.replace(tzinfo=logged.at.tzinfo or UTC).timestamp()
    if not at or not 0 < at < _LATEST_TIME:
        return None
    shares = [
        Share(player.key, player.name[:_LONGEST_NAME], Decimal(money(stats.net)), stats)
        for seat, stats in hand_stats(view).items()
        for player in [logged.players[seat]]
    ]
    text = written(replace(transcript_of(played), events=view.events, hero=None), "pokerstars")
    short_id = sha256(logged.id.encode()).hexdigest()[:16]
    return LogHand(short_id, at, view.game, Decimal(money(1)), shares, text)


def preview(log: Log, club: Club, imports: Imports) -> dict[str, Any]:
    """The log's players, each with the member whom they seem to be."""
    seen = set(imports.seen)
    by_name = {member.name.casefold(): member.id for member in club.members if not member.removed}
    players: dict[str, dict[str, Any]] = {}
    for share in (share for hand in log.hands for share in hand.shares):
        member = imports.members.get(share.key) or by_name.get(share.name.casefold())
        row = players.setdefault(share.key, {"key": share.key, "hands": 0, "net": Decimal(0)})
        row |= {"name": share.name, "hands": row["hands"] + 1, "net": row["net"] + share.net}
        row["member"] = member or row.get("member")
    return {
        "hands": len(log.hands),
        "new": sum(hand.id not in seen for hand in log.hands),
        "nights": [night[-1].at for night in nights_in(log.hands)],
        "players": [row | {"net": float(row["net"])} for row in players.values()],
        "unread": log.unread,
        "errors": log.errors,
    }


def nights_in(hands: Sequence[LogHand]) -> Iterator[Sequence[LogHand]]:
    gaps = [
        at for at in range(1, len(hands)) if hands[at].at - hands[at - 1].at > NIGHT_GAP_SECONDS
    ]
    return (hands[start:end] for start, end in zip([0, *gaps], [*gaps, len(hands)], strict=True))


def add_night(
    imports: Imports, night: Iterable[LogHand], members: Mapping[str, Member], unit: Decimal
) -> list[LogHand]:
    """Make a result of the hands that are new, and return those. 1 in the log is worth `unit`."""
    seen = set(imports.seen)
    if not (hands := [hand for hand in night if hand.id not in seen]):
        return []
    if len(seen) + len(hands) > MOST_HANDS:
        raise Refusal("club-full", f"a club imports at most {MOST_HANDS:,} hands", most=MOST_HANDS)
    imports.seen += [hand.id for hand in hands]
    chip, games = min(hand.chip for hand in hands), [*dict.fromkeys(hand.game for hand in hands)]
    totals: dict[int, Stats] = defaultdict(Stats)
    names: dict[int, str] = {}
    for share in (share for hand in hands for share in hand.shares):
        if share.key in members:
            account = imports.members[share.key] = members[share.key].id
        else:
            imports.guests += [share.key] * (share.key not in imports.guests)
            account = _GUEST_ACCOUNTS + imports.guests.index(share.key)
        totals[account].add(replace(share.stats, net=int(share.net / chip)))
        names[account] = members.get(share.key, share).name
    imports.last = Result(
        kind="cash",
        game=games[0],
        games=tuple(games) if len(games) > 1 else (),
        players=[_outcome(account, names[account], stats) for account, stats in totals.items()],
        number=imports.last.number + 1 if imports.last else 1,
        began=hands[0].at,
        at=hands[-1].at,
        first_hand=1,
        last_hand=len(hands),
        name=_ROOM,
        chip=f"{(chip * unit).normalize():f}",
    )
    return hands


def _outcome(account: int, name: str, stats: Stats) -> Outcome:
    outcome = Outcome(account=account, name=name, net=stats.net, hands=stats.hands)
    return replace(outcome, member=account, stats=stats) if account < _GUEST_ACCOUNTS else outcome


def kept(hands: Iterable[LogHand]) -> bytes:
    return msgspec.json.encode(KeptNight(FORMAT, "".join(hand.text for hand in hands)))
