"""`DeckDealer`: the deck of a room code, dealt on request.

There is one deal, the same on every peer: round the occupied seats, lowest first, then the river.
`my_seat` only renames the groups and never changes who gets a card.
"""

from collections.abc import Iterable

from msgspec import Struct

from cardtable.core.cards import Card, parse_cards
from cardtable.core.layout.parts import check_count
from cardtable.core.shuffle import Stream, shuffled_deck, stream_key
from cardtable.scene.bus import EventBus, Payload
from cardtable.scene.properties import read_value, shown
from cardtable.scene.seating import PokerSeating
from cardtable.scene.world import World

MOST_SEATS = 52


def create_game_rng(room_code: str, hand_number: int = 0) -> Stream:
    """Return the random stream that shuffles the deck of this room code and hand number.

    Its `below(m)` draws a number under `m`, and its `shuffle(items)` shuffles a list in place. An
    empty `room_code` gives an unpredictable stream. Raises `ValueError` unless `room_code` is text
    and `hand_number` a whole number from 0.

    >>> create_game_rng("table-7", 0).below(52)
    23
    """
    return Stream(stream_key(room_code, hand_number))


class DeckDealer:
    """The scene component that shuffles a room code's deck and deals it to the layout's groups.

    It answers the events `deck.resetRequest` and `deck.dealRequest`, and starts with its deck
    shuffled. `properties` is its block in the scene. Raises `ValueError` for a count or a seat that
    is out of range.
    """

    class Properties(Struct, frozen=True, rename="camel"):
        player_count: int = 4
        cards_per_player: int = 2
        river_size: int = 5
        room_code: str = ""
        hand_number: int = 0
        occupied_seats: tuple[int, ...] | None = None
        my_seat: int | None = None
        local_index: int = 0

    def __init__(self, properties: Properties | None = None) -> None:
        given = properties or self.Properties()
        check_count("playerCount", given.player_count, MOST_SEATS)
        check_count("cardsPerPlayer", given.cards_per_player, 52)
        check_count("riverSize", given.river_size, 52)
        check_count("localIndex", given.local_index, MOST_SEATS - 1)
        self.cards_per_player = given.cards_per_player
        self.river_size = given.river_size
        self.room_code = given.room_code
        self.occupied_seats = _occupied_seats(given)
        self.my_seat = _my_seat(given, self.occupied_seats)
        self._npc_count = len(self.occupied_seats) - 1
        self.left_out: frozenset[Card] = frozenset()
        """The cards that the game does not use."""
        self._bus = EventBus()
        self.reset(given.hand_number)

    @property
    def places(self) -> int:
        """How many cards the whole deal takes."""
        return self.cards_per_player * len(self.occupied_seats) + self.river_size

    @property
    def remaining(self) -> int:
        """How many cards are still in the deck."""
        return len(set(self.deck).difference(card for _, card in self._dealt))

    def attach(self, world: World) -> None:
        """Listen on the world's bus, and learn of the seating's spare groups."""
        if seating := world.find(PokerSeating):
            self._npc_count = max(self._npc_count, seating.npc_count)
        self._bus = world.bus
        world.bus.on("deck.resetRequest", self._on_reset_request)
        world.bus.on("deck.dealRequest", self._on_deal_request)

    def group_of(self, seat: int) -> str:
        """The layout group that shows `seat` on this peer. Raises `ValueError` if it is empty."""
        seats = self.occupied_seats
        if seat not in seats:
            raise ValueError(f"seat {shown(seat)} is not occupied: choose from {list(seats)}")
        after_mine = (seats.index(seat) - seats.index(self.my_seat)) % len(seats)
        return f"npc{after_mine - 1}" if after_mine else "player"

    def reset(self, hand_number: int) -> None:
        """Shuffle the deck of `hand_number` and clear the table. No event is emitted."""
        if type(hand_number) is not int or hand_number < 0:
            raise ValueError(f"handNumber must be a whole number from 0, not {shown(hand_number)}")
        try:
            self.whole_deck = shuffled_deck(self.room_code, hand_number)
        except ValueError as error:
            raise ValueError(f"roomCode: {error}") from None
        self.hand_number = hand_number
        self.deck = [card for card in self.whole_deck if card not in self.left_out]
        self._dealt: list[tuple[str, Card]] = []

    def deal(self, *, rest: bool) -> dict[str, list[Card]]:
        """Deal the next card, or with `rest` all that are still due. No event is emitted.

        Returns every card on the table, by group. Raises `ValueError` if the deck has too few
        cards.
        """
        round_of = list(map(self.group_of, self.occupied_seats))
        plan = round_of * self.cards_per_player + ["river"] * self.river_size
        due = plan[len(self._dealt) :][: None if rest else 1]
        if len(due) > self.remaining:
            raise ValueError(self.shortage())
        self._dealt += zip(due, self.deck[len(self._dealt) :], strict=False)
        return self._groups()

    def deal_to(self, seat: int | None, cards: Iterable[Card]) -> dict[str, list[Card]]:
        """Like `deal`, but lays the cards that a hand has dealt to `seat`; `None` is the river.

        In stud and draw games no plan can say who gets which card: folds and draws decide it.
        """
        group = "river" if seat is None else self.group_of(seat)
        self._dealt += [(group, card) for card in cards]
        return self._groups()

    def shortage(self) -> str:
        """The error message for a deal that needs more cards than a deck has."""
        return (
            f"{len(self.occupied_seats)} seats with cardsPerPlayer {self.cards_per_player} and "
            f"riverSize {self.river_size} need {self.places} cards: a deck has 52"
        )

    def _groups(self) -> dict[str, list[Card]]:
        groups: dict[str, list[Card]] = {"player": []}
        if self.river_size:
            groups["river"] = []
        groups |= {f"npc{n}": [] for n in range(self._npc_count)}
        for group, card in self._dealt:
            groups.setdefault(group, []).append(card)
        return groups

    def _on_reset_request(self, request: Payload) -> None:
        asked = read_value("handNumber", request.get("handNumber"), int | None)
        self.reset(self.hand_number if asked is None else asked)
        self._bus.emit("deck.reset", {"remaining": self.remaining})

    def _on_deal_request(self, request: Payload) -> None:
        rest = bool(read_value("all", request.get("all"), bool | None))
        seat = read_value("seat", request.get("seat"), int | None)
        cards = parse_cards(read_value("cards", request.get("cards"), list[str] | None) or ())
        if (rest and cards) or (seat is not None and not cards):
            raise ValueError("a deck.dealRequest has all, or cards and their seat, or nothing")
        groups = self.deal_to(seat, cards) if cards else self.deal(rest=rest)
        names = {group: [card.name for card in cards] for group, cards in groups.items()}
        self._bus.emit("deck.dealt", {"groups": names, "remaining": self.remaining})


def _occupied_seats(given: DeckDealer.Properties) -> tuple[int, ...]:
    if given.occupied_seats is None:
        if not given.player_count:
            raise ValueError("playerCount must be at least 1, not 0")
        return tuple(range(given.player_count))
    if not given.occupied_seats:
        raise ValueError("occupiedSeats is empty: list at least one seat")
    for place, seat in enumerate(given.occupied_seats):
        check_count(f"occupiedSeats[{place}]", seat, MOST_SEATS - 1)
        if seat in given.occupied_seats[:place]:
            raise ValueError(f"occupiedSeats lists seat {seat} twice")
    return tuple(sorted(given.occupied_seats))


def _my_seat(given: DeckDealer.Properties, seats: tuple[int, ...]) -> int:
    if given.my_seat is None:
        check_count("localIndex", given.local_index, len(seats) - 1)
        return seats[given.local_index]
    if given.my_seat not in seats:
        raise ValueError(f"mySeat {given.my_seat} is not occupied: choose from {list(seats)}")
    return given.my_seat
