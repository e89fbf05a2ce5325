"""The deal order: the place from which each card of each event must have come.

It rests on the game and on the events' seats and counts, never on a position that the server
names. It shares no code with the engines' dealing, so that it can disagree with them.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.pasur.seating import seating_for
from cardtable.games.poker.variants import VARIANTS, Variant
from cardtable.history.receipts.form import Receipt, ReceiptError, Seen

_JACKS = ("Jc", "Jd", "Jh", "Js")
_CHOICES = {"keep": ["draw", "burn"], "reject": ["burn", "draw"]}


class Place(NamedTuple):
    pack: int
    position: int


Places = dict[int, list[Place]]
"""By event, one place for each of its cards."""


def deal_order(receipt: Receipt) -> Places:
    """The places of the cards of every event whose cards, where seen, must be opened."""
    deal, events = receipt.deal, receipt.events
    if not any(event.type == "deal" for event in events):
        raise ReceiptError("its events hold no deal")
    stock = (Place(p.pack, i) for p in receipt.packs for i in range(len(p.by_position)))
    if deal.game == "hokm":
        places = _hokm(events, deal.players, stock)
    elif deal.game == "pasur":
        places = _pasur(events, deal.players, stock)
    else:
        places = _poker(events, deal.players, stock, VARIANTS[deal.game])
    for at, found in places.items():
        if events[at].type in ("board", "rabbit", "pool") and None in events[at].cards:
            raise ReceiptError(f"event {at} hides a card that is dealt face up")
        if len(found) != (count := len(events[at].cards)):
            raise ReceiptError(f"event {at} has {count} cards, but the deal gives it {len(found)}")
    return places


def _take(stock: Iterator[Place], count: int) -> list[Place]:
    taken = list(islice(stock, count))
    if len(taken) < count:
        raise ReceiptError("more cards are dealt than the server committed to")
    return taken


def _poker(events: Sequence[Seen], players: int, stock: Iterator[Place], game: Variant) -> Places:
    _check_boards(events, game)
    places: Places = {}
    draws = any(street.draw for street in game.streets)
    dealt: dict[int | None, list[Place]] = {}
    folded: set[int | None] = set()
    thrown: dict[int | None, int] = {}
    for at, event in enumerate(events):
        if event.type == "deal" and at not in places:
            batch = _round_from(events, at)
            counts = {events[each].seat: len(events[each].cards) for each in batch}
            if not dealt:
                right = list(counts.values()) == [game.streets[0].down] * players
            elif draws:
                right = counts == thrown
            else:
                right = counts == dict.fromkeys(dealt.keys() - folded, 1)
            if not right:
                raise ReceiptError(f"the round of cards from event {at} is not the one that is due")
            for lap in range(max(counts.values())):
                for each in batch:
                    if lap < len(events[each].cards):
                        taken = _take(stock, 1)
                        places.setdefault(each, []).extend(taken)
                        dealt.setdefault(events[each].seat, []).extend(taken)
            thrown = {}
        elif event.type in ("board", "rabbit"):
            places[at] = _take(stock, len(event.cards))
        elif event.type == "fold":
            folded.add(event.seat)
        elif event.type == "discard" and event.cards:
            thrown[event.seat] = len(event.cards)
        elif event.type in ("show", "reveal") and not draws:
            places[at] = dealt.get(event.seat, []).copy()
    return places


def _check_boards(events: Sequence[Seen], game: Variant) -> None:
    """A card too many on the board would shift all that follow."""
    # Stud's last card is shared when there is not one each.
    due = [1] if game.bring_in else [street.board for street in game.streets if street.board]
    boards = [event for event in events if event.type in ("board", "rabbit")]
    first = [len(event.cards) for event in boards if not event.amount]
    second = [len(event.cards) for event in boards if event.amount]
    # A second run deals the last streets again. A bomb pot's two boards are dealt side by side.
    if first != due[: len(first)] or second not in (due[len(due) - len(second) :], first):
        raise ReceiptError("the board was not dealt in this game's streets")


def _round_from(events: Sequence[Seen], start: int) -> range:
    """The deals that follow one another to ever higher seats."""
    end, last = start, -1
    while end < len(events) and events[end].type == "deal":
        seat = events[end].seat
        if seat is None:
            raise ReceiptError(f"event {end} deals to no seat")
        if seat <= last:
            break
        end, last = end + 1, seat
    return range(start, end)


def _turns(
    events: Sequence[Seen], order_from: Sequence[Sequence[int]], *, partner_waits: bool = False
) -> dict[int, int]:
    """For each deal, its turn among the batches, which go round from the first seat dealt to."""
    deals = [at for at, event in enumerate(events) if event.type == "deal"]
    first = events[deals[0]].seat
    if first is None or first >= len(order_from):
        raise ReceiptError(f"event {deals[0]} deals to no seat of this table")
    turns = {}
    for count, at in enumerate(deals):
        turns[at] = turn = {2: 3, 3: 2}.get(count, count) if partner_waits else count
        if events[at].seat != order_from[first][turn % len(order_from)]:
            raise ReceiptError(f"event {at} deals to a seat out of turn")
    return turns


def _hokm(events: Sequence[Seen], players: int, stock: Iterator[Place]) -> Places:
    seating = SEATINGS[players]
    batches = [_take(stock, size) for size in seating.batches for _ in range(players)]
    turns = _turns(events, seating.order_from, partner_waits=players == 4)
    places = {at: batches[turn] if turn < len(batches) else [] for at, turn in turns.items()}
    rest = list(stock)
    for at, event in enumerate(events):
        if (due := _CHOICES.get(event.type)) and [e.type for e in events[at + 1 : at + 3]] != due:
            raise ReceiptError(f"the cards after event {at} do not follow the seat's choice")
        if event.type in ("offer", "draw", "burn"):
            places[at] = rest[:1]
            # An offer is only a look at the top card.
            if event.type != "offer":
                del rest[:1]
    return places


def _pasur(events: Sequence[Seen], players: int, stock: Iterator[Place]) -> Places:
    _turns(events, seating_for(players).order_from)
    laying = [(at - players, e.type) for at, e in enumerate(events) if e.type in ("pool", "bury")]
    jack = laying and any(card in _JACKS for card in events[laying[0][0] + players].cards)
    if laying != list(enumerate(["pool", "bury", "pool"] if jack else ["pool"])):
        raise ReceiptError("the pool was not laid after the first batches, with any jack buried")
    places: Places = {}
    pool: dict[str | None, Place] = {}
    for at, event in enumerate(events):
        if event.type == "deal":
            places[at] = _take(stock, 4)
        elif event.type == "pool":
            places[at] = _take(stock, 1 if pool else 4)
            pool.update(zip(event.cards, places[at], strict=False))
        elif event.type == "bury":
            # The jack keeps its position, and is dealt last.
            places[at] = [pool[card] for card in event.cards if card in pool and card in _JACKS]
            stock = iter([*stock, *places[at]])
    return places
