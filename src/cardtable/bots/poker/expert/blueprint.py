"""The trained strategy that ships with the package, and its file: MessagePack under LZMA."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from cardtable.bots.poker.expert.betting import DETAILS, MOVES

FORMAT = 1
PATH = Path(__file__).with_name("blueprint.bin")
PARTS = 20
"""A move's chance is stored in so many parts."""
PUSHING_STACKS = tuple(halves / 2 for halves in range(2, 24))
"""The stacks, in big blinds, for which blind against blind is solved as push or fold."""


class Blueprint(Struct, frozen=True):
    format: int
    situations: dict[int, bytes]
    """For each bucket in turn, the parts of each move. They are all 0 where too little is known."""
    outlines: dict[int, bytes]
    """The same, over all the situations of an outline. They serve for the rare ones."""
    pushes: list[bytes]
    """For each of the `PUSHING_STACKS`, the percentage of the time that each start moves in."""
    calls: list[bytes]

    def parts(self, situation: int, bucket: int) -> bytes | None:
        for row in (self.situations.get(situation), self.outlines.get(situation // DETAILS)):
            if row and any(parts := row[bucket * MOVES : (bucket + 1) * MOVES]):
                return parts
        return None

    def save(self, path: Path) -> None:
        import lzma

        path.write_bytes(lzma.compress(msgspec.msgpack.encode(self)))


@cache
def shipped() -> Blueprint:
    # Few programs need it, and a browser's Python may lack it.
    import lzma

    blueprint = msgspec.msgpack.decode(lzma.decompress(PATH.read_bytes()), type=Blueprint)
    if blueprint.format != FORMAT:
        raise ValueError(f"{PATH} has format {blueprint.format}, not {FORMAT}: run make blueprint")
    return blueprint
