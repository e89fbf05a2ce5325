"""A state that is stored whole at each change, as a club's and a tournament's are.

It lives in the journal like a table, under a key that no table's code can be. A command runs on a
copy, and runs again if another node has stored the next entry first.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from cardtable.store.interface import Entry, Journal, StoreError
from cardtable.table.refusal import Refusal

S = TypeVar("S", bound=msgspec.Struct)
T = TypeVar("T")

Record = tuple[int, bytes]
"""A number, and what the journal keeps under it as it does a finished hand."""

_MOST_TRIES = 30

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Shelf(Generic[S]):
    """One kind of document."""

    word: str
    """Begins its keys, and names it in refusals."""
    kind: type[S]
    format: int
    booked: Callable[[S, S], tuple[bytes, str | None] | None] | None = None
    """The results that a change brought about, if any, and the key of the club that keeps them."""

    def key(self, code: str) -> str:
        return f"{self.word}:{code}"


class Document(Generic[S]):
    """One stored state. Nothing may change `state` but a command."""

    def __init__(self, journal: Journal, shelf: Shelf[S], code: str) -> None:
        self.key, self.number = shelf.key(code), 0
        self._journal, self._shelf = journal, shelf
        self._state: S | None = None
        self._body = b""
        self._one_at_a_time = asyncio.Lock()

    @property
    def state(self) -> S:
        """As this node last read it. Refuses if there is no such document."""
        self.check_exists()
        assert self._state is not None
        return self._state

    def check_exists(self) -> None:
        if self._state is None:
            word = self._shelf.word
            raise Refusal(f"unknown-{word}", f"there is no {word} with that code: check the link")

    async def create(self, state: S) -> bool:
        """Store the first entry, unless the key is taken."""
        return await self._store(state, 1)

    async def read(self) -> S:
        """The state, with all that any node had stored before this call."""
        if self._journal.peers or not self.number:
            await self._load()
        return self.state

    async def run(
        self, command: Callable[[S], T], record: Callable[[S, T], Record | None] | None = None
    ) -> T:
        """Run a command on the latest state, and store what it did, with any `record` of that."""
        async with self._one_at_a_time:
            await self.read()
            for _ in range(_MOST_TRIES):
                self.check_exists()
                number, body, draft = self.number, self._body, self._decode(self._body)
                answer = command(draft)
                if msgspec.json.encode(draft) == body:
                    return answer
                if await self._store(draft, number + 1, record and record(draft, answer)):
                    return answer
                await self._load()
        raise StoreError(f"other nodes keep the {self._shelf.word} too busy")

    async def delete(self) -> None:
        async with self._one_at_a_time:
            await self._journal.delete(self.key)
            self._state, self.number = None, 0

    async def _store(self, state: S, number: int, record: Record | None = None) -> bool:
        body = msgspec.json.encode(state)
        booked, before = self._shelf.booked, self._state
        results, club = (booked(before, state) if booked and before else None) or (None, None)
        hand, kept = record or (None, None)
        entry = Entry(self.key, number, self._shelf.format, True, body, hand, kept, results, club)
        if stored := await self._journal.append(entry):
            self._take(state, number, body)
        return stored

    async def _load(self) -> None:
        known, peers = self.number, self._journal.peers
        if peers and known and self.key not in await peers.look({self.key: known}):
            return
        entries = await self._journal.read(self.key)
        if known != self.number and entries and entries[-1].number <= self.number:
            return
        self._state, self.number = None, 0
        if entries:
            if entries[-1].format > self._shelf.format:
                message = f"a newer cardtable wrote this {self._shelf.word}: upgrade the room"
                raise Refusal(f"unreadable-{self._shelf.word}", message)
            self._take(self._decode(entries[-1].body), entries[-1].number, entries[-1].body)

    def _take(self, state: S, number: int, body: bytes) -> None:
        if number > self.number:
            self._state, self.number, self._body = state, number, body

    def _decode(self, body: bytes) -> S:
        word = self._shelf.word
        try:
            return msgspec.json.decode(body, type=self._shelf.kind)
        except (msgspec.DecodeError, UnicodeError) as error:
            log.error("a %s's journal is damaged: %s", word, error)
            raise Refusal(f"unreadable-{word}", f"this {word}'s record is damaged") from None
