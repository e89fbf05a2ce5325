"""Group commit: appends that arrive during one write share the next."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from cardtable.store.interface import Entry, StoreError

LARGEST_BATCH = 500
# If more than this many tables wrote within a second, a write waits a moment for others to join it.
# Waking the thread and syncing the disk cost more than an action does. A quiet room never waits.
CROWD = 100
LINGER_SECONDS = 0.035


class Batches:
    """Collects appends and passes them to `write` in batches.

    For each entry, `write` returns whether its key was free, or the error that kept it from being
    stored.
    """

    def __init__(self, write: Callable[[list[Entry]], Awaitable[list[bool | StoreError]]]) -> None:
        self._write = write
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._second, self._tables, self._crowded = 0, set[str](), False

    async def append(self, entry: Entry) -> bool:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        self._tables.add(entry.code)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return bool(await stored)

    async def drain(self) -> None:
        """Wait for every append so far."""
        if self._writer:
            await self._writer

    async def _linger(self) -> None:
        if (second := int(time.monotonic())) != self._second:
            self._crowded = second == self._second + 1 and len(self._tables) > CROWD
            self._second, self._tables = second, set()
        if self._crowded and len(self._waiting) < CROWD // 4:
            await asyncio.sleep(LINGER_SECONDS)

    async def _write_all(self) -> None:
        while self._waiting:
            await self._linger()
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            try:
                results = await self._write([entry for entry, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                for (_, stored), result in zip(batch, results, strict=True):
                    if stored.done():
                        continue
                    if isinstance(result, StoreError):
                        stored.set_exception(result)
                    else:
                        stored.set_result(result)
        self._writer = None
