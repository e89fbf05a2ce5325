"""A scene as the npm package's Web Worker drives it, under Pyodide.

Only text crosses to JavaScript. The worker calls a method, and then takes what it caused from
`take_output`. Nothing here blocks, and nothing imports a package that Pyodide lacks.
"""

from collections.abc import Callable

import msgspec

from cardtable.core.text import tidy_text
from cardtable.scene.director import USUAL_BOT, PokerTableDirector
from cardtable.scene.loader import MOST_BYTES, SceneError, read_scene
from cardtable.scene.lockstep.peer import Peer, Refused
from cardtable.scene.seating import collect_seating_layout

HexScrypt = Callable[[str, str, int, int, int], str]
"""scrypt, with its password, its salt and its 64 bytes written in hexadecimal."""


class BrowserScene:
    """One loaded scene. Bad input to any method is a `ValueError` with a plain message."""

    def __init__(self, text: str, file: str) -> None:
        if len(text) > MOST_BYTES:
            raise SceneError(f"{file}: the file is too large: the most is {MOST_BYTES:,} bytes")
        if "\0" in text:
            raise SceneError(f"{file}: a browser reads a scene only as UTF-8: save it as that")
        # A browser puts U+FFFD in place of each byte that is not UTF-8.
        tidy = tidy_text(text, file, guessed="\ufffd" in text)
        self._world, self._warnings = read_scene(tidy, file)
        if (
            director := self._world.find(PokerTableDirector)
        ) and "expert" in director.bots.values():
            raise SceneError(f"{file}: the expert's blueprint is not in the browser: use strong")
        self._output: list[dict[str, object]] = []
        self._world.bus.tap(lambda name, payload: self._output.append({name: payload}))
        self._peer: Peer | None = None
        self._to_relay: list[str] = []

    def describe(self) -> str:
        """JSON: the scene's `name`, `entities`, `layout`, `warnings` and `table`."""
        world, table = self._world, None
        if director := world.find(PokerTableDirector):
            seats, mine = director.dealer.occupied_seats, director.dealer.my_seat
            table = {"game": director.game.id, "seats": seats, "mySeat": mine}
        entities = {
            name: {"tags": entity.tags, "active": entity.active, "components": [*entity.components]}
            for name, entity in world.entities.items()
        }
        about = {"name": world.name, "entities": entities, "warnings": self._warnings}
        return _json(about | {"layout": collect_seating_layout(world), "table": table})

    def sit(self, seat: int) -> None:
        """Have a person play `seat`."""
        self._director.sit(seat)

    def set_room_code(self, code: str) -> None:
        """Deal from `code` in place of the scene's `roomCode`. Call it before anything is dealt."""
        self._director.dealer.room_code = code
        self._director.dealer.reset(self._director.dealer.hand_number)

    def fill_with_bots(self) -> None:
        """Give a bot to each seat but `mySeat` that the scene gives none."""
        director = self._director
        for seat in set(director.dealer.occupied_seats) - {director.dealer.my_seat}:
            director.bots.setdefault(seat, USUAL_BOT)

    def emit(self, name: str, payload: str) -> None:
        """Put an event on the bus. `payload` is JSON."""
        self._world.bus.emit(name, msgspec.json.decode(payload))
        self.advance()

    def start(self) -> None:
        """Deal the scene's hands."""
        self._director.start()
        self.advance()

    def stop(self) -> None:
        """Let the open hand end, and deal no more."""
        self._director.stop()

    def view(self, seat: int | None) -> str:
        """JSON: what `seat` knows of the open or last hand."""
        return _json(self._director.view(seat))

    def share(self, name: str, stand_in: bool, any_seat: bool, scrypt: HexScrypt) -> None:
        """Become a lockstep peer. `name` is up to 40 random digits, which a reload should keep."""

        def derive(password: bytes, salt: bytes, n: int, r: int, p: int) -> bytes:
            return bytes.fromhex(scrypt(password.hex(), salt.hex(), n, r, p))

        self._peer = Peer(
            self._world, stand_in=stand_in, any_seat=any_seat, name=name, scrypt=derive
        )

    def connect(self) -> None:
        """A socket to the relay has opened."""
        assert self._peer is not None
        self._peer.connect(self._to_relay.append)

    def disconnect(self) -> None:
        """The socket has closed."""
        assert self._peer is not None
        self._peer.disconnect()

    def receive(self, text: str) -> None:
        """Take a message from the relay. A refusal becomes the event `lockstep.refused`."""
        assert self._peer is not None
        try:
            self._peer.receive(text)
        except (Refused, ConnectionError) as error:
            code = error.code if isinstance(error, Refused) else "not-a-relay"
            self._peer.disconnect()
            self._world.bus.emit("lockstep.refused", {"code": code, "message": str(error)})

    def advance(self) -> None:
        """Play the moves that have come from the relay."""
        if self._peer is not None:
            self._peer.advance()

    def take_output(self) -> str:
        """JSON: the new `events`, each `{name: payload}`, and the texts to `send`."""
        output = _json({"events": self._output, "send": self._to_relay})
        self._output.clear()
        self._to_relay.clear()
        return output

    @property
    def _director(self) -> PokerTableDirector:
        if (director := self._world.find(PokerTableDirector)) is None:
            raise ValueError("this scene plays no hands: add a PokerTableDirector to it")
        return director


def _json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=str).decode()
