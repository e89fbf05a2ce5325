"""`PokerTableDirector`: runs hand after hand between the bus and the engine.

The `Hand` applies the rules and the dealer holds the deck. Each step is a queued event, so nothing
recurses. One start deals a limited number of hands, so every `emit` returns.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from cardtable.bots import LEVELS, bot
from cardtable.core.actions import IllegalAction
from cardtable.core.cards import Card
from cardtable.core.hand import Game, Hand, View
from cardtable.core.layout import build_layout
from cardtable.core.shuffle import Stream, stream_key
from cardtable.games import find_game, new_hand
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView
from cardtable.scene import payloads
from cardtable.scene.bus import Payload
from cardtable.scene.chips import Chips
from cardtable.scene.dealer import DeckDealer
from cardtable.scene.flips import Flips
from cardtable.scene.properties import read_value
from cardtable.scene.seating import PokerSeating
from cardtable.scene.world import World

_GAME_OF_COUNTS = {(2, 5): "holdem", (4, 5): "omaha", (7, 0): "stud"}
USUAL_BOT = "casual"


class Intent(Struct, frozen=True):
    """What a seat wants to do on one turn."""

    seat: int
    turn: int
    action: str
    relayed: bool = False
    """Whether a relay has given it its place in the order."""


class PokerTableDirector:
    """The scene component that plays poker, hand after hand, with the scene's `DeckDealer`.

    It keeps the hand counter, the turn counter and the chips, and plays each `seat.intent` event
    that is legal. `properties` is its block in the scene. It deals nothing before `start`.
    """

    class Properties(Struct, frozen=True, rename="camel"):
        """The director's block in a scene."""

        game: str | None = None
        stack: Annotated[int, Meta(ge=1)] = 200
        blinds: tuple[int, int] | None = None
        ante: int | None = None
        bring_in: int | None = None
        limit: str | None = None
        bots: dict[str, str] = msgspec.field(default_factory=dict)
        rebuy: bool = True
        hands: Annotated[int, Meta(ge=1)] = 1000

    def __init__(self, properties: Properties) -> None:
        self.properties = properties
        self.hand_number = 0
        """The hand being played or just over, from 1."""
        self.turn = 0
        """The number that the next intent must name."""
        self._hand: Hand | None = None
        self._hands_left = 0
        self._awaiting_deck = False
        self._told = 0
        self._forward: Callable[[Intent], None] | None = None

    def attach(self, world: World) -> None:
        """Check the properties against the scene's dealer, and listen to the bus."""
        if world.find(PokerTableDirector) is not self:
            raise ValueError("a scene has one active PokerTableDirector: remove this second one")
        dealer = world.find(DeckDealer)
        if dealer is None:
            raise ValueError("PokerTableDirector needs a DeckDealer on an active entity: add one")
        self.dealer, self._bus = dealer, world.bus
        seats, given = dealer.occupied_seats, self.properties
        self.game = _game(given.game, dealer)
        self.bots = _bots(given.bots, seats)
        self._local = frozenset(seats)
        self._chips = Chips(seats, given.stack)
        self._stakes: dict[str, Any] = {
            "blinds": given.blinds,
            "ante": given.ante,
            "bring_in": given.bring_in,
            "limit": given.limit,
        }
        self._variant = VARIANTS[self.game.id]
        if self._variant.left_out:
            dealer.left_out = self._variant.left_out
            dealer.reset(dealer.hand_number)
        # Deal a trial hand, so that a bad option is reported now and not at the first deal.
        new_hand(self.game.id, stacks=self._chips.stacks, **self._stakes)
        self._seating = world.find(PokerSeating)
        self._layout = build_layout(dealer.cards_per_player, dealer.river_size, len(seats) - 1)
        world.bus.on("hand.startRequest", self._on_start)
        world.bus.on("hand.between", self._on_between)
        world.bus.on("deck.reset", self._on_deck)
        world.bus.on("seat.intent", self._on_intent)

    def start(self) -> None:
        """Deal the next `hands` hands, each as the one before it ends."""
        self._bus.emit("hand.startRequest", {})

    def stop(self) -> None:
        """Deal no further hand until the next `start`. An open hand is played out."""
        self._hands_left = 0

    @property
    def to_act(self) -> int | None:
        """The seat to decide; `None` between hands."""
        return None if self._hand is None else self._hand.to_act

    @property
    def stacks(self) -> tuple[int | None, ...]:
        """Each seat's chips, not counting the open hand; `None` is an empty seat."""
        return tuple(self._chips.stacks)

    def view(self, seat: int | None) -> View:
        """What `seat` knows of the open or last hand; `None` is a spectator.

        Raises `ValueError` before the first hand.
        """
        if self._hand is None:
            raise ValueError("no hand has been dealt: call start() first")
        return self._hand.view(seat)

    def share(self, seats: frozenset[int], forward: Callable[[Intent], None]) -> None:
        """Join a lockstep table, at which this peer plays only `seats`.

        Their intents go to `forward`, and an intent is played only once the relay has sent it back.
        Raises `ValueError` after the first hand, or on a second call.
        """
        if self.hand_number or self._forward:
            raise ValueError("a world joins lockstep once, before its first hand: load it again")
        self._local, self._forward = seats, forward

    def sit(self, seat: int) -> None:
        """Make `seat` the dealer's `mySeat`, played by a person even if the scene gives it a bot.

        Raises `ValueError` after the first hand, or if the seat is not occupied.
        """
        if self.hand_number:
            raise ValueError("a seat is chosen before the first hand: load the scene again")
        self.dealer.group_of(seat)
        self.dealer.my_seat = seat
        self.bots = _bots(self.properties.bots, self.dealer.occupied_seats)
        self.bots.pop(seat, None)
        if self._forward:
            self._local = frozenset({seat})

    def bot_action(self) -> str:
        """What the bot of the seat to act would do. A seat without one gets a `casual` bot."""
        seat, code = self.to_act, self.dealer.room_code
        assert seat is not None
        # Seeded by the turn, a bot plays the same whichever peer owns it, and since when.
        seed = Stream(stream_key(code and f"{code}\0bots", self.turn)).below(2**32)
        return str(bot(self.bots.get(seat, USUAL_BOT), seed).choose(self.view(seat)))

    def check(self, intent: Intent) -> None:
        """Raise `IllegalAction` unless the intent could be played now."""
        if self._hand is None or self.to_act is None:
            raise IllegalAction("no hand is being played", "no-hand")
        if intent.turn != self.turn:
            raise IllegalAction(f"that is for another turn: it is turn {self.turn}", "stale-turn")
        if intent.seat != self.to_act:
            raise IllegalAction(f"it is seat {self.to_act}'s turn", "not-your-turn")
        if intent.seat not in self._local and not intent.relayed:
            raise IllegalAction(f"seat {intent.seat} is another peer's", "not-your-seat")
        self._hand.copy().apply(intent.action)

    def _on_start(self, _: Payload) -> None:
        if not self.hand_number:
            layout = self._seating.get_layout() if self._seating else self._layout
            seated = payloads.seated(self.game.id, self.dealer, self.bots, layout)
            self._bus.emit("table.seated", seated)
        self._hands_left = self.properties.hands
        self._on_between({})

    def _on_between(self, _: Payload) -> None:
        if self._awaiting_deck or self.to_act is not None:
            return
        if self.properties.rebuy and self._hands_left:
            for seat in sorted(set(self.dealer.occupied_seats) - self._chips.ready):
                self._chips.stacks[seat] = self.properties.stack
                self._bus.emit("seat.rebuy", {"seat": seat, "amount": self.properties.stack})
        won = not self.properties.rebuy and len(self._chips.ready) < 2
        if won or not self._hands_left:
            reason = "won" if won else "paused"
            self._bus.emit("table.stopped", {"hand": self.hand_number, "reason": reason})
            return
        self._hands_left -= 1
        self.hand_number += 1
        self._awaiting_deck = True
        self._bus.emit("hand.started", {"hand": self.hand_number})
        self._bus.emit("deck.resetRequest", {"handNumber": self.hand_number - 1})
        if self.game.river_size:
            self._bus.emit("deck.dealRequest", {"all": True})

    def _on_deck(self, _: Payload) -> None:
        if not self._awaiting_deck or self.dealer.hand_number != self.hand_number - 1:
            return
        self._awaiting_deck = False
        options = self._stakes | self._chips.move_button(blinds=not self._variant.bring_in)
        self._hand = new_hand(self.game.id, deck=self._live_deck(), **options)
        self._flips, self._told = Flips(self._layout.groups, self.dealer.group_of), 0
        self._tell(self._hand)

    def _live_deck(self) -> list[Card]:
        """The dealer's deck, with the cards that it dealt to busted seats moved to the bottom."""
        deck, seats, ready = self.dealer.deck, self.dealer.occupied_seats, self._chips.ready
        plan = seats * self.game.cards_per_player if self.game.river_size else ()
        dead = {card for card, seat in zip(deck, plan, strict=False) if seat not in ready}
        return sorted(self.dealer.whole_deck, key=dead.__contains__)

    def _on_intent(self, payload: Payload) -> None:
        try:
            intent = _read(payload)
            self.check(intent)
        except IllegalAction as refusal:
            echo = {key: payload.get(key) for key in ("seat", "turn", "action")}
            self._bus.emit("seat.refused", echo | {"code": refusal.rule, "message": str(refusal)})
            return
        if self._forward and not intent.relayed:
            self._forward(intent)
            return
        assert self._hand is not None
        self._hand.apply(intent.action)
        self.turn += 1
        acted = {"seat": intent.seat, "turn": intent.turn, "action": intent.action}
        self._bus.emit("seat.acted", acted)
        self._tell(self._hand)

    def _tell(self, hand: Hand) -> None:
        """Emit what has happened since the last call, then the next turn or the result."""
        view = hand.view(self.dealer.my_seat)
        assert isinstance(view, PokerView)
        if not self._told:
            self._bus.emit("table.state", payloads.state_before_deal(view, self._chips.stacks))
        news = view.events[self._told :]
        for place, event in enumerate(news, self._told):
            if event.type in ("deal", "board") and not self.game.river_size:
                cards = list(map(str, hand.view(event.seat).events[place].cards))
                self._bus.emit("deck.dealRequest", {"seat": event.seat, "cards": cards})
        self._told = len(view.events)
        for event in news:
            placed = self._flips.follow(event)
            self._bus.emit("hand.event", payloads.hand_event(event, placed.indices))
            for flip in placed.flips:
                self._bus.emit("cards.flip", flip)
        self._bus.emit("table.state", payloads.state(view))
        if hand.to_act is not None:
            self._ask(hand, hand.to_act)
            return
        assert hand.payoffs is not None
        self._chips.settle(hand.payoffs)
        self._bus.emit("hand.ended", {"hand": self.hand_number, "payoffs": list(hand.payoffs)})
        # A step of its own, so that a handler of `hand.ended` can still call `stop`.
        self._bus.emit("hand.between", {})

    def _ask(self, hand: Hand, seat: int) -> None:
        turn, local = {"seat": seat, "turn": self.turn}, seat in self._local
        legal = list(map(str, hand.legal_actions())) if local and seat not in self.bots else []
        self._bus.emit("seat.turn", turn | {"legal": legal})
        if local and seat in self.bots:
            self._bus.emit("seat.intent", turn | {"action": self.bot_action()})


def _read(payload: Payload) -> Intent:
    try:
        counts = {key: read_value(key, payload.get(key), int) for key in ("seat", "turn")}
        intent = msgspec.convert({**payload, **counts}, Intent)
    except (msgspec.ValidationError, ValueError) as error:
        message = f"an intent has a whole seat and turn, and an action's text: {error}"
        raise IllegalAction(message, "bad-intent") from None
    return msgspec.structs.replace(intent, action=" ".join(intent.action.split()))


def _game(name: str | None, dealer: DeckDealer) -> Game:
    counts = dealer.cards_per_player, dealer.river_size
    dealt = f"cardsPerPlayer {counts[0]} and riverSize {counts[1]}"
    if name is None and counts not in _GAME_OF_COUNTS:
        raise ValueError(f"{dealt} name no game: give PokerTableDirector a game")
    game = find_game(_GAME_OF_COUNTS[counts] if name is None else name)
    if game.family != "poker":
        raise ValueError(f"game: {game.id} is not poker, which is all that this director runs")
    if counts != (game.cards_per_player, game.river_size):
        raise ValueError(
            f"game: {game.id} needs cardsPerPlayer {game.cards_per_player} and riverSize "
            f"{game.river_size}, but DeckDealer has {dealt}"
        )
    return game


def _bots(levels: Mapping[str, str], seats: tuple[int, ...]) -> dict[int, str]:
    occupied = {str(seat): seat for seat in seats}
    for seat, level in levels.items():
        if seat not in occupied:
            raise ValueError(f"bots: {seat!r:.40} is no occupied seat: use {', '.join(occupied)}")
        if level not in LEVELS:
            raise ValueError(f"bots: {level!r:.40} is no level: use {', '.join(LEVELS)}")
    return {occupied[seat]: level for seat, level in levels.items()}
