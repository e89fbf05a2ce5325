"""A hand of Hokm that fits a view. Every deal that respects the voids is as likely as any other."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb, factorial, prod
from random import Random

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.hokm.actions import KEEP, PLAYS, REDEAL, REJECT, TRUMPS, discard
from cardtable.games.hokm.hand import HokmHand
from cardtable.games.hokm.options import HokmOptions
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import HokmView

Suit = tuple[int, tuple[bool, ...]]
"""How many of its cards are unseen, and whether each holder may have any."""


def sample(view: HokmView, rng: Random) -> HokmHand:
    seating = SEATINGS[view.players]
    known, kept, thrown = _places(view)
    played, voids = _plays(view)
    seen = {*known.values(), *(card for cards in played for card in cards)}
    others = [seat for seat in range(view.players) if any(at not in known for at in kept[seat])]
    unseen = [card for card in seating.pack(FRESH_DECK) if card not in seen]
    room = [len(kept[seat]) - len(played[seat]) for seat in others]
    *held, spare = deal_around_voids(unseen, room, [voids[seat] for seat in others], rng)
    for seat, cards in zip(others, held, strict=True):
        cards += played[seat]
        rng.shuffle(cards)
        known |= dict(zip(kept[seat], cards, strict=True))
    pack = [
        known[at] if at in known else spare.pop() for at in range(len(seating.pack(FRESH_DECK)))
    ]
    hand = HokmHand(_options(view), [*pack, *set(FRESH_DECK).difference(pack)])
    for event in view.events:
        if event.type == "play" and event.cards[0] is not None:
            hand.apply(PLAYS[event.cards[0]])
        elif event.type == "trump":
            hand.apply(TRUMPS[event.detail])
        elif event.type == "discard" and event.seat is not None:
            hand.apply(discard(sorted(pack[at] for at in thrown[event.seat])))
        elif event.type in (KEEP, REJECT, REDEAL):
            hand.apply(event.type)
    return hand


def deal_around_voids(
    cards: Sequence[Card], room: Sequence[int], voids: Sequence[set[int]], rng: Random
) -> list[list[Card]]:
    """Give each holder its `room` of cards, none of a suit in its `voids`. The rest come last."""
    by_suit = [[card for card in cards if card & 3 == suit] for suit in range(4)]
    short = sorted(set().union(*voids))
    suits = tuple((len(by_suit[s]), (*(s not in void for void in voids), True)) for s in short)
    left = (*room, len(cards) - sum(room))
    hands: list[list[Card]] = [[] for _ in left]
    for place, suit in enumerate(short):
        splits, weights = zip(*_weighed(suits[place:], left), strict=True)
        [split] = rng.choices(splits, weights)
        _hand_out(by_suit[suit], split, hands, rng)
        left = tuple(had - got for had, got in zip(left, split, strict=True))
    _hand_out([card for card in cards if card & 3 not in short], left, hands, rng)
    return hands


def _hand_out(
    cards: list[Card], counts: Sequence[int], hands: list[list[Card]], rng: Random
) -> None:
    rng.shuffle(cards)
    for hand, count in zip(hands, counts, strict=True):
        hand += [cards.pop() for _ in range(count)]


@lru_cache(maxsize=50_000)
def _weighed(suits: tuple[Suit, ...], room: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
    """Each way to split the first suit, with the number of whole deals that follow from it."""
    found = []
    for split, ways in _splits(
        suits[0][0], [most * may for most, may in zip(room, suits[0][1], strict=True)]
    ):
        left = tuple(had - got for had, got in zip(room, split, strict=True))
        if suits[1:]:
            later = sum(deals for _, deals in _weighed(suits[1:], left))
        else:
            later = factorial(sum(left)) // prod(map(factorial, left))
        found.append((split, ways * later))
    return found


def _splits(cards: int, most: Sequence[int]) -> Iterator[tuple[tuple[int, ...], int]]:
    if not most:
        yield (), 1
        return
    for taken in range(max(cards - sum(most[1:]), 0), min(cards, most[0]) + 1):
        for rest, ways in _splits(cards - taken, most[1:]):
            yield (taken, *rest), comb(cards, taken) * ways


def _places(view: HokmView) -> tuple[dict[int, Card], list[list[int]], list[list[int]]]:
    """The pack's known cards by place, and the places that each seat kept and discarded."""
    seating, players = SEATINGS[view.players], view.players
    known: dict[int, Card] = {}
    kept: list[list[int]] = [[] for _ in range(players)]
    thrown: list[list[int]] = [[] for _ in range(players)]
    top = players * seating.batches[0]
    for event in view.events:
        seat, cards, places = event.seat or 0, event.cards, []
        if event.type == "deal":
            start = players * len(kept[seat]) + len(cards) * ((seat - view.hakem) % players)
            places = list(range(start, start + len(cards)))
            kept[seat] += places
        elif event.type == "redeal" and seat != view.seat:
            places = kept[seat]
        elif event.type == "discard":
            hidden = kept[seat][: len(cards)]
            thrown[seat] = [at for at in kept[seat] if at in known and known[at] in cards] or hidden
            kept[seat] = [at for at in kept[seat] if at not in thrown[seat]]
        elif event.type == "offer":
            places = [top]
        elif event.type in ("draw", "burn"):
            places, top = [top], top + 1
            kept[seat] += places * (event.type == "draw")
        known |= {at: card for at, card in zip(places, cards, strict=False) if card is not None}
    return known, kept, thrown


def _plays(view: HokmView) -> tuple[list[list[Card]], list[set[int]]]:
    """What each seat has played, and the suits that it has failed to follow."""
    played: list[list[Card]] = [[] for _ in range(view.players)]
    voids: list[set[int]] = [set() for _ in range(view.players)]
    led = None
    for event in view.events:
        if event.type == "trick":
            led = None
        elif (
            event.type == "play" and event.seat is not None and (card := event.cards[0]) is not None
        ):
            led = card & 3 if led is None else led
            played[event.seat].append(card)
            voids[event.seat] |= {led} - {card & 3}
    return played, voids


def _options(view: HokmView) -> HokmOptions:
    """A house rule counts only if the view shows it."""
    named = {view.trump, *(action.removeprefix("trump ") for action in view.legal)}
    return HokmOptions(
        players=view.players,
        hakem=view.hakem,
        saras="saras" in named,
        naras="naras" in named,
        tak_naras="tak-naras" in named,
        bam=view.bam,
        low_hand_redeal=REDEAL in view.legal or view.result == "redeal",
        target=view.target,
    )
