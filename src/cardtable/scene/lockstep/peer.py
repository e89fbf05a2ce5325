"""One peer of a lockstep table, as a state machine: it is fed the relay's messages and does no I/O.

No intent takes effect, not even the peer's own, until the relay has ordered it, and only legal
ones are sent. Moves wait until the director reaches their turn, so each peer sets its own pace.
"""

import secrets
from collections.abc import Callable, Iterable

import msgspec

from cardtable.core.actions import IllegalAction
from cardtable.scene.director import Intent, PokerTableDirector
from cardtable.scene.lockstep import digests, wire
from cardtable.scene.world import World


class Refused(ValueError):
    """Raised when the relay turns this peer away. `code` names the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Peer:
    """Plays the dealer's `mySeat`, and runs the director's bots in the seats listed in `bots`.

    A `stand_in` also has a bot play each seat that no peer holds. With `any_seat`, the peer moves
    to a free seat if its own is held when it first joins. A peer that comes back under the same
    `name` gets its seats at once, even if the relay has not noticed that it was gone.
    """

    def __init__(
        self,
        world: World,
        bots: Iterable[int] = (),
        *,
        stand_in: bool = False,
        any_seat: bool = False,
        name: str | None = None,
        scrypt: digests.Scrypt = digests.scrypt,
    ) -> None:
        director = world.find(PokerTableDirector)
        if director is None:
            raise ValueError("lockstep needs a PokerTableDirector on an active entity: add one")
        if not director.dealer.room_code:
            raise ValueError("an empty roomCode gives each peer another deck: agree on a code")
        self._seats = frozenset({director.dealer.my_seat, *bots})
        if strangers := self._seats - {director.dealer.my_seat, *director.bots}:
            raise ValueError(f"the director has no bot in seat {min(strangers)}: add it to bots")
        director.share(self._seats, self._propose)
        self._director, self._bus = director, world.bus
        self._stand_in, self._any_seat, self._scrypt = stand_in, any_seat, scrypt
        self._name = name or str(secrets.randbits(128))
        self._line: Callable[[str], None] | None = None
        self._greeted = False
        self._salt, self._key = "", b""
        self._received = 0
        self._open_turn = 0
        self._behind = False
        self._moves: dict[int, wire.RelayedIntent] = {}
        self._proposed: Intent | None = None
        self._free: set[int] = set()
        self._stood_in_at: int | None = None
        self.joined = False
        """Whether the relay has granted the seats on the present connection."""
        self.diverged = False
        """Whether this peer has stopped because its table differs from another's."""

    def connect(self, send: Callable[[str], None]) -> None:
        """Begin on a new connection, which `send` writes to. The relay speaks first."""
        self.disconnect()
        self._line = send

    def disconnect(self) -> None:
        """Forget the connection. An intent that was not answered is sent again on the next one."""
        self._line, self._greeted, self.joined = None, False, False
        self._free, self._stood_in_at = set(), None

    def receive(self, text: str | bytes) -> None:
        """Take one message from the relay. Moves are only noted: `advance` plays them.

        Raises `Refused` if the relay turns this peer away, or `ConnectionError` if it is no relay.
        """
        try:
            message = wire.decode(text)
        except ValueError as error:
            raise ConnectionError(f"the relay's answer is {error}") from None
        if isinstance(message, wire.RelayRefusal):
            raise Refused(message.code, message.message)
        if not self._greeted:
            self._greet(message)
        elif not self.joined:
            self._join(message)
        elif isinstance(message, wire.Seats):
            self._note_seats(message)
        else:
            self._note_entry(message)

    def advance(self) -> bool:
        """Play the moves that the director has reached, and say whether there were any."""
        director, first = self._director, self._director.turn
        while not self.diverged and director.to_act is not None and director.turn in self._moves:
            self._play(self._moves.pop(director.turn), director.to_act)
        if self._behind and director.turn >= self._open_turn:
            self._behind = False
            self._bus.emit("lockstep.caughtUp", {"turn": director.turn})
        self._stand_in_for(director.to_act)
        return director.turn > first

    def _greet(self, challenge: wire.Message) -> None:
        if not isinstance(challenge, wire.Challenge):
            raise ConnectionError("the other end does not answer as a relay does")
        director = self._director
        if challenge.salt != self._salt:
            if self._received:
                raise Refused("table-lost", "the relay lacks this game: load the scene again")
            self._salt = challenge.salt
            self._key = digests.table_key(director.dealer.room_code, self._salt, self._scrypt)
        if self._any_seat and director.dealer.my_seat in challenge.taken:
            self._move_to_free_seat(challenge.taken)
        self._greeted = True
        hello = wire.Hello(
            peer=self._name,
            proof=digests.digest(self._key, "proof"),
            scene=digests.digest(self._key, digests.scene_of(director)),
            seats=tuple(sorted(self._seats)),
            since=self._received,
            stand_in=self._stand_in,
        )
        self._send(hello)

    def _move_to_free_seat(self, taken: tuple[int, ...]) -> None:
        director = self._director
        free = [seat for seat in director.dealer.occupied_seats if seat not in taken]
        if not free:
            raise Refused("seat-taken", "every seat at this table is taken")
        director.sit(min(free, key=director.bots.__contains__))
        self._seats = frozenset({director.dealer.my_seat})

    def _join(self, welcome: wire.Message) -> None:
        if not isinstance(welcome, wire.Welcome):
            raise ConnectionError("the relay did not answer the hello")
        self.joined, self._any_seat, self._open_turn = True, False, welcome.turn
        self._bus.emit("lockstep.joined", {"seat": self._director.dealer.my_seat})
        if not self._behind and welcome.turn > self._director.turn:
            self._behind = True
            self._bus.emit("lockstep.behind", {"turn": welcome.turn})
        self._send_proposal()

    def _note_seats(self, seats: wire.Seats) -> None:
        self._free = set(self._director.dealer.occupied_seats).difference(seats.taken)
        # The relay drops a stand-in's move for a seat that was taken meanwhile, so send it again.
        self._stood_in_at = None
        told = {"taken": list(seats.taken), "away": list(seats.away), "free": sorted(self._free)}
        self._bus.emit("lockstep.seats", told)

    def _note_entry(self, message: wire.Message) -> None:
        self._received += 1
        if isinstance(message, wire.RelayedIntent):
            self._moves[message.turn] = message
            self._open_turn = max(self._open_turn, message.turn + 1)
        elif isinstance(message, wire.Diverged) and message.seat not in self._seats:
            self._say_diverged(message, "that peer's table differs from the mover's")

    def _play(self, move: wire.RelayedIntent, to_act: int) -> None:
        action = wire.with_cards(move.action, self._director.view(to_act).cards)
        intent = Intent(move.seat, move.turn, action, relayed=True)
        if move.digest != self._digest():
            self._diverge(f"seat {move.seat} sees another table than this peer does")
            return
        try:
            self._director.check(intent)
        except IllegalAction as refusal:
            self._diverge(f"seat {move.seat}'s move is not legal here: {refusal}")
            return
        self._bus.emit("seat.intent", msgspec.structs.asdict(intent))

    def _stand_in_for(self, seat: int | None) -> None:
        turn = self._director.turn
        if seat in self._free and self._is_open(turn) and self._stood_in_at != turn:
            self._stood_in_at = turn
            self._send_move(Intent(seat, turn, self._director.bot_action()))

    def _diverge(self, cause: str) -> None:
        self.diverged = True
        notice = wire.Diverged(self._director.dealer.my_seat, self._director.turn)
        self._send(notice)
        self._say_diverged(notice, cause)

    def _say_diverged(self, notice: wire.Diverged, cause: str) -> None:
        message = f"seat {notice.seat} stopped at turn {notice.turn}: {cause}"
        self._bus.emit("lockstep.diverged", msgspec.structs.asdict(notice) | {"message": message})

    def _digest(self) -> str:
        return digests.digest(self._key, digests.state_of(self._director))

    def _propose(self, intent: Intent) -> None:
        if self._proposed is not None and self._proposed.turn == intent.turn:
            echo = {"seat": intent.seat, "turn": intent.turn, "action": intent.action}
            why = {"code": "stale-turn", "message": "this turn's intent has already been sent"}
            self._bus.emit("seat.refused", echo | why)
            return
        self._proposed = intent
        self._send_proposal()

    def _send_proposal(self) -> None:
        if self._proposed is not None and self._is_open(self._proposed.turn):
            self._send_move(self._proposed)

    def _is_open(self, turn: int) -> bool:
        # A peer that is catching up is asked about turns already played, and must not send those.
        return self.joined and turn >= self._open_turn and not self.diverged

    def _send_move(self, intent: Intent) -> None:
        action = wire.with_places(intent.action, self._director.view(intent.seat).cards)
        self._send(wire.RelayedIntent(intent.seat, intent.turn, action, self._digest()))

    def _send(self, message: wire.Message) -> None:
        if self._line is not None:
            self._line(wire.encode(message))
