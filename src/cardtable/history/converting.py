"""Writes a poker hand in any of the formats."""

from datetime import UTC, date, datetime, time
from decimal import Decimal
from hashlib import sha256
from operator import sub

from msgspec.structs import replace

from cardtable.history.phh.fields import checked_hand
from cardtable.history.phh.writer import fields_text, transcript_text
from cardtable.history.replaying import Played, Replay, replay_text
from cardtable.history.rooms.open_hand_history import writer as open_hand_history
from cardtable.history.rooms.pokerstars import writer as pokerstars
from cardtable.history.transcript import CannotHold, Transcript, Win

FORMATS = {"phh": "PHH", "pokerstars": "PokerStars text", "ohh": "Open Hand History"}
_DEEP_CHIPS = 10**15
_UNDATED = datetime(2000, 1, 1)


def written(hand: Transcript, form: str) -> str:
    """The hand as PokerStars text or Open Hand History. Such texts join into one file."""
    return (
        pokerstars.text_of(hand) if form == "pokerstars" else open_hand_history.text_of(hand) + "\n"
    )


def convert(result: Replay, to: str) -> str:
    """Return a replayed poker hand as `phh`, `pokerstars` or `ohh`, with every card that it had.

    The text is read back before it is returned. Raises `ValueError` if the format cannot hold the
    hand, or if `result` is no replayed poker hand.
    """
    if to not in FORMATS:
        raise ValueError(f"to must be one of {', '.join(FORMATS)}, not {to!r:.40}")
    if not isinstance(result, Replay) or not (played := result.played):
        raise ValueError("result must be the Replay of a poker hand with no error")
    if played.record.third_board:
        raise CannotHold("a hand that was run three times is not written")
    if to == "phh" and not played.logged:
        return fields_text({k: v for k, v in played.fields.items() if not isinstance(v, dict)})
    hand = transcript_of(played)
    text = transcript_text(hand, hand.number) if to == "phh" else written(hand, to)
    again, *more = replay_text(text, lenient=True)
    if more or not again.played or _outcome(again.played, to) != _outcome(played, to):
        why = f": {again.error}" if again.error else ""
        raise CannotHold(f"{FORMATS[to]} cannot hold this hand{why}")
    return text


def _outcome(played: Played, to: str) -> list[tuple[Decimal | int, ...]]:
    """Each player's stack and result. PHH's is before the rake."""
    net, phh = (played.hand.payoffs or ()) if to == "phh" else played.net(), played.record
    pairs = zip(phh.stakes.starting_stacks, net, strict=True)
    return sorted(tuple(map(phh.amount, pair)) for pair in pairs)


def transcript_of(played: Played) -> Transcript:
    phh, view, logged = played.record, played.view(), played.logged
    if phh.unknown_stacks:
        raise CannotHold("only PHH can hold a hand with unknown stacks")
    count = len(phh.stakes.players)
    hand = Transcript(
        game=view.game,
        stakes=phh.stakes,
        whole=phh.stakes,
        events=view.events,
        wins=[Win(award.pot, award.seat, award.chips) for award in view.awards],
        names=played.names(),
        seat_numbers=range(1, count + 1),
        number=_number(fields_text({"actions": phh.texts, "names": played.names()})),
        at=_dated(played),
        worth=Decimal(phh.amount(1)),
    )
    if not (logged and played.payment):
        deep = [phh.amount(stack + _DEEP_CHIPS) for stack in phh.stakes.starting_stacks]
        return replace(hand, whole=checked_hand({**played.fields, "starting_stacks": deep}).stakes)
    at = logged.at or _UNDATED
    own_number = logged.room in ("PokerStars", "cardtable") and logged.number
    numbers = [player.seat for player in logged.players]
    return replace(
        hand,
        whole=played.payment.translation.forced.stakes([_DEEP_CHIPS] * count),
        seat_numbers=numbers if len(set(numbers) - {0}) == count else hand.seat_numbers,
        number=own_number or _number(f"{logged.room} {logged.id}"),
        at=at.astimezone(UTC) if at.tzinfo else at,
        hero=logged.hero_place,
        table=logged.table,
        rakes=[max(0, chips) for chips in map(sub, view.payoffs or (), played.net())],
    )


def _number(text: str) -> int:
    """Trackers take a hand whose number they have seen for one that they have."""
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:6])


def _dated(played: Played) -> datetime:
    fields = played.fields
    try:
        day = date(fields["year"], fields["month"], fields["day"])
        return datetime.combine(day, fields.get("time", time()))
    except (KeyError, TypeError, ValueError, OverflowError):
        return _UNDATED
