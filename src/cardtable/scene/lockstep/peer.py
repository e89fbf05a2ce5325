"""One peer of a lockstep table: carries intents between its world's bus and a relay.

No intent takes effect, not even the peer's own, until the relay has ordered it, and only legal
ones are sent. Moves wait until the director reaches their turn, so each peer sets its own pace.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Self

import msgspec

from cardtable.core.actions import IllegalAction
from cardtable.scene.director import Intent, PokerTableDirector
from cardtable.scene.lockstep import wire
from cardtable.scene.lockstep.transport import Transport
from cardtable.scene.world import World

_ANSWER_SECONDS = 30


class Refused(ValueError):
    """Raised when the relay turns this peer away. `code` names the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Lockstep:
    """Makes `world` one peer of a shared table, which exchanges its moves through a relay.

    This peer plays the dealer's `mySeat`, and runs the director's bots in the seats listed in
    `bots`. Call `join` to connect, then `poll` regularly.

    Raises `ValueError` if the world has no director or no room code, has dealt a hand or joined a
    table already, or has no bot in one of those seats.
    """

    def __init__(self, world: World, bots: Iterable[int] = ()) -> None:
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
        self._name = str(secrets.randbits(128))
        self._transport: Transport | None = None
        self._salt, self._key = "", b""
        self._received = 0
        self._open_turn = 0
        self._moves: dict[int, wire.RelayedIntent] = {}
        self._proposed: Intent | None = None
        self.diverged = False
        """Whether this peer has stopped because its table differs from another's."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def join(self, transport: Transport) -> None:
        """Connect through `transport` and claim the seats, at first or after a lost connection.

        Raises `Refused` if the relay turns this peer away, or `ConnectionError`.
        """
        self.close()
        try:
            self._greet(transport)
        except BaseException:
            transport.close()
            raise
        self._transport = transport
        self._send_proposal()

    def poll(self, timeout: float = 0) -> None:
        """Play the moves that have come, waiting up to `timeout` seconds if there are none.

        Raises `ConnectionError` if there is no connection or it is lost: call `join` again. Raises
        `Refused` if the relay turns this peer away.
        """
        if self._transport is None:
            raise ConnectionError("this peer has no line to a relay: call join()")
        if self._play_moves():
            timeout = 0
        # Reading everything first ends the call even when handlers answer each turn at once.
        try:
            while (message := _receive(self._transport, timeout)) is not None:
                timeout = 0
                self._note(message)
                if self._transport is None:
                    break
        finally:
            self._play_moves()

    def close(self) -> None:
        """Hang up, which frees the seats."""
        if self._transport is not None:
            self._transport.close()
            self._transport = None

    def _greet(self, transport: Transport) -> None:
        challenge = _receive(transport, _ANSWER_SECONDS)
        if not isinstance(challenge, wire.Challenge):
            raise ConnectionError("the other end does not answer as a relay does")
        director = self._director
        if challenge.salt != self._salt:
            if self._received:
                raise Refused("table-lost", "the relay lacks this game: load the scene again")
            self._salt = challenge.salt
            self._key = wire.table_key(director.dealer.room_code, self._salt)
        # Peers may differ in `hands`, so it is left out of the rules that they compare.
        rules = msgspec.structs.replace(director.properties, game=director.game.id, hands=1)
        hello = wire.Hello(
            peer=self._name,
            proof=wire.digest(self._key, "proof"),
            scene=wire.digest(self._key, (rules, director.dealer.occupied_seats)),
            seats=tuple(sorted(self._seats)),
            since=self._received,
        )
        transport.send(wire.encode(hello))
        welcome = _receive(transport, _ANSWER_SECONDS)
        if not isinstance(welcome, wire.Welcome):
            raise ConnectionError("the relay did not answer the hello")
        self._open_turn = welcome.turn

    def _note(self, message: wire.Message) -> None:
        self._received += 1
        if isinstance(message, wire.RelayedIntent):
            self._moves[message.turn] = message
            self._open_turn = max(self._open_turn, message.turn + 1)
        elif isinstance(message, wire.Diverged) and message.seat not in self._seats:
            self._say_diverged(message, "that peer's table differs from the mover's")

    def _play_moves(self) -> bool:
        director, first = self._director, self._director.turn
        while not self.diverged and director.to_act is not None and director.turn in self._moves:
            move = self._moves.pop(director.turn)
            action = wire.with_cards(move.action, director.view(director.to_act).cards)
            intent = Intent(move.seat, move.turn, action, relayed=True)
            if move.digest != self._digest():
                self._diverge(f"seat {move.seat} sees another table than this peer does")
                break
            try:
                director.check(intent)
            except IllegalAction as refusal:
                self._diverge(f"seat {move.seat}'s move is not legal here: {refusal}")
                break
            self._bus.emit("seat.intent", msgspec.structs.asdict(intent))
        return director.turn > first

    def _diverge(self, cause: str) -> None:
        self.diverged = True
        notice = wire.Diverged(self._director.dealer.my_seat, self._director.turn)
        self._send(notice)
        self._say_diverged(notice, cause)

    def _say_diverged(self, notice: wire.Diverged, cause: str) -> None:
        message = f"seat {notice.seat} stopped at turn {notice.turn}: {cause}"
        self._bus.emit("lockstep.diverged", msgspec.structs.asdict(notice) | {"message": message})

    def _digest(self) -> str:
        director = self._director
        return wire.digest(self._key, (director.hand_number, director.turn, director.view(None)))

    def _propose(self, intent: Intent) -> None:
        if self._proposed is not None and self._proposed.turn == intent.turn:
            echo = {"seat": intent.seat, "turn": intent.turn, "action": intent.action}
            why = {"code": "stale-turn", "message": "this turn's intent has already been sent"}
            self._bus.emit("seat.refused", echo | why)
            return
        self._proposed = intent
        self._send_proposal()

    def _send_proposal(self) -> None:
        intent = self._proposed
        # A peer that is catching up is asked about turns already played, and must not send those.
        if intent is None or intent.turn < self._open_turn or self.diverged:
            return
        action = wire.with_places(intent.action, self._director.view(intent.seat).cards)
        self._send(wire.RelayedIntent(intent.seat, intent.turn, action, self._digest()))

    def _send(self, message: wire.Message) -> None:
        if self._transport is not None:
            # The next `poll` reports a lost line, and the next `join` sends the intent again.
            with suppress(ConnectionError):
                self._transport.send(wire.encode(message))


def _receive(transport: Transport, timeout: float) -> wire.Message | None:
    text = transport.receive(timeout)
    if text is None:
        return None
    try:
        message = wire.decode(text)
    except ValueError as error:
        raise ConnectionError(f"the relay's answer is {error}") from None
    if isinstance(message, wire.RelayRefusal):
        raise Refused(message.code, message.message)
    return message
