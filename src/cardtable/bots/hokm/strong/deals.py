"""Guessing where the unseen cards of a hand of Hokm lie, from one seat's view.

No guess gives a seat a suit that it has failed to follow. Other clues from the play only change the
odds, so the true deal stays possible whatever a player's habits. Cards are bits, as in `rollout`.
"""

from collections.abc import Iterator
from random import Random

from cardtable.bots.hokm.strong.rollout import SUIT_OF, card_bits
from cardtable.core.cards import FRESH_DECK, SUITS
from cardtable.games.hokm.ranking import HEIGHTS
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import HokmView

# How much likelier, or less likely, a seat is to hold a card...
_NAMED = 1.75  # of the suit that it named as trump;
_NAMED_TOP = 1.6  # among a suit's best three, having named no suit;
_DRAWN = 8.0  # that anyone would keep in the draw;
_CHEAPER = 0.2  # that would have done the same job for less;
_PASSED_UP = 0.2  # that would have taken a trick which it left to a rival;
_UNLED = 0.4  # that was a plain suit's master when it led a lesser card.
_BALANCING_ROUNDS = 6


def _hints(view: HokmView, trump: str) -> Iterator[tuple[int, int, float]]:
    """Yield clues: a seat, some cards, and a factor for the odds that it holds each of them."""
    bits, players, sides = card_bits(trump), view.players, view.sides
    trumps = SUIT_OF[max(bits)] if trump in SUITS else 0
    tops = sum(bits[card] for card in FRESH_DECK if HEIGHTS[trump][card] >= 10)
    yield (view.hakem, trumps, _NAMED) if trumps else (view.hakem, tops, _NAMED_TOP)
    if players == 2:
        yield from ((seat, trumps | tops, _DRAWN) for seat in range(players))
    plays = [
        (event.seat, bits[card])
        for event in view.events
        if event.type == "play" and event.seat is not None
        for card in event.cards
        if card
    ]
    live, suits = sum(bits), set(SUIT_OF.values())
    for start in range(0, len(plays), players):
        (winner, best), *rest = plays[start : start + players]
        led = SUIT_OF[best]
        masters = sum(1 << (live & suit).bit_length() >> 1 for suit in suits)
        if not best & masters:
            yield winner, masters & ~trumps, _UNLED
        live -= best
        for place, (seat, card) in enumerate(rest, 2):
            able = (led if card & led else trumps) & -best
            if not card & led:
                yield seat, led, 0.0
            lower = SUIT_OF[card] & card - 1
            if card & able:
                if place == players:
                    yield seat, lower & able, _CHEAPER
                best, winner = card, seat
            else:
                yield seat, lower, _CHEAPER
                if sides[winner] != sides[seat]:
                    sure = place == players or not card & led
                    yield seat, able if sure else able & masters, _PASSED_UP
            live -= card


def unseen_cards(view: HokmView, trump: str) -> list[int]:
    """The cards that the seat has neither held nor seen played."""
    played = [card for event in view.events if event.type == "play" for card in event.cards]
    seen = {*view.cards, *view.discards, *played, SEATINGS[view.players].left_out}
    return [card_bits(trump)[card] for card in FRESH_DECK if card not in seen]


def _odds(
    hints: list[list[tuple[int, float]]], cards: list[int], room: list[int]
) -> list[list[float]]:
    """Each place's odds for each card, per free slot, scaled so that it expects to just fill up."""
    odds = [[float(slots > 0)] * len(cards) for slots in room]
    for row, known in zip(odds, hints, strict=True):
        for some, factor in known:
            row[:] = [w * factor if card & some else w for w, card in zip(row, cards, strict=True)]
    for _ in range(_BALANCING_ROUNDS):
        totals = [a * room[0] + b * room[1] + c * room[2] for a, b, c in zip(*odds, strict=True)]
        for row in odds:
            if filled := sum([w / total for w, total in zip(row, totals, strict=True)]):
                row[:] = [w / filled for w in row]
    return odds


def deals(view: HokmView, seat: int, trump: str, rng: Random) -> Iterator[list[int]]:
    """Every seat's cards, guessed afresh without end."""
    cards, others = unseen_cards(view, trump), SEATINGS[view.players].order_from[seat][1:]
    # There are three places at most: the other seats, and with two players the cards thrown.
    room = [view.held[other] for other in others]
    room = [*room, len(cards) - sum(room), 0][:3]
    hints: list[list[tuple[int, float]]] = [[], [], []]
    for player, some, factor in _hints(view, trump):
        if player != seat:
            hints[others.index(player)].append((some, factor))
    # Cards with the fewest places to go are dealt first, so that few deals get stuck.
    rows = sorted(
        zip(cards, *_odds(hints, cards, room), strict=True), key=lambda row: -row[1:].count(0)
    )
    own, chance = sum(card_bits(trump)[card] for card in view.cards), rng.random
    while True:
        first = second = third = 0
        room_a, room_b, room_c = map(float, room)
        for card, a, b, c in rows:
            to_a = a * room_a
            to_b = to_a + b * room_b
            pick = chance() * (to_b + c * room_c)
            if pick < to_a:
                first += card
                room_a -= 1.0
            elif pick < to_b:
                second += card
                room_b -= 1.0
            elif c and room_c:
                third += card
                room_c -= 1.0
            else:
                break
        else:
            hands = [own, first, second, third][: view.players]
            yield hands[-seat:] + hands[:-seat]
