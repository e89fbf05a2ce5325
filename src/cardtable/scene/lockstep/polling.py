"""A lockstep peer for a program with a loop of its own, which polls a transport."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Self

from cardtable.scene.lockstep.peer import Peer
from cardtable.scene.lockstep.transport import Transport
from cardtable.scene.world import World

_ANSWER_SECONDS = 30


class Lockstep:
    """Makes `world` one peer of a shared table, which exchanges its moves through a relay.

    This peer plays the dealer's `mySeat`, and runs the director's bots in the seats listed in
    `bots`. With `stand_in`, it also has a bot play each seat that no peer holds. Call `join` to
    connect, then `poll` regularly.

    Raises `ValueError` if the world has no director or no room code, has dealt a hand or joined a
    table already, or has no bot in one of those seats.
    """

    def __init__(self, world: World, bots: Iterable[int] = (), *, stand_in: bool = False) -> None:
        self._peer = Peer(world, bots, stand_in=stand_in)
        self._transport: Transport | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def diverged(self) -> bool:
        """Whether this peer has stopped because its table differs from another's."""
        return self._peer.diverged

    def join(self, transport: Transport) -> None:
        """Connect through `transport` and claim the seats, at first or after a lost connection.

        Raises `Refused` if the relay turns this peer away, or `ConnectionError`.
        """
        self.close()
        self._transport = transport
        self._peer.connect(partial(_send, transport))
        try:
            while not self._peer.joined:
                if (text := transport.receive(_ANSWER_SECONDS)) is None:
                    raise ConnectionError("the other end does not answer as a relay does")
                self._peer.receive(text)
        except BaseException:
            self.close()
            raise

    def poll(self, timeout: float = 0) -> None:
        """Play the moves that have come, waiting up to `timeout` seconds if there are none.

        Raises `ConnectionError` if there is no connection or it is lost: call `join` again. Raises
        `Refused` if the relay turns this peer away.
        """
        if self._transport is None:
            raise ConnectionError("this peer has no line to a relay: call join()")
        if self._peer.advance():
            timeout = 0
        # Reading everything first ends the call even when handlers answer each turn at once.
        try:
            while self._transport is not None:
                if (text := self._transport.receive(timeout)) is None:
                    break
                timeout = 0
                self._peer.receive(text)
        finally:
            self._peer.advance()

    def close(self) -> None:
        """Hang up, which frees the seats."""
        self._peer.disconnect()
        if self._transport is not None:
            self._transport.close()
            self._transport = None


def _send(transport: Transport, text: str) -> None:
    # The next `receive` reports a lost line, and the next `join` sends an intent again.
    with suppress(ConnectionError):
        transport.send(text)
