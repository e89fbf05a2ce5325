"""What happened in a hand, and who saw it.

A hand keeps one list of events with every card in it. Events leave the hand only through `seen_by`,
which hides the cards of other seats' private events.
"""

from collections.abc import Iterable

from msgspec import Struct

from cardtable.core.cards import Card


class Event(Struct, frozen=True, gc=False, omit_defaults=True, repr_omit_defaults=True):
    """One thing that happened in a hand, such as a deal, a bet or a trick.

    `type` names it, and `seat` is the seat that it concerns, if any. What `amount`, `cards` and
    `detail` mean depends on the type. In `cards`, `None` is a card that the viewer did not see.
    """

    type: str
    seat: int | None = None
    amount: int = 0
    cards: tuple[Card | None, ...] = ()
    detail: str = ""
    private: bool = False
    """Whether only `seat` sees the cards."""


def seen_by(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """Return `events` as `seat` saw them. A `seat` of `None` is a spectator.

    Each card in another seat's private event becomes `None`. Raises `ValueError` if `events` does
    not hold `Event` objects.

    >>> seen_by([Event("deal", 0, cards=(Card("As"),), private=True)], seat=1)
    (Event(type='deal', seat=0, cards=(None,), private=True),)
    """
    try:
        return tuple(
            [
                Event(e.type, e.seat, e.amount, (None,) * len(e.cards), e.detail, True)
                if e.private and e.seat != seat
                else e
                for e in events
            ]
        )
    except (AttributeError, TypeError):
        raise ValueError(f"events must be a sequence of Events, not {events!r:.40}") from None
