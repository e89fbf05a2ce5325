"""Commands that every page at a table sends at the same moment: commitments, and then nonces.

One at a time, each would be a commit and a message to every socket. Gathered, they are one of each.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from cardtable.table.refusal import Refusal
from cardtable.table.table import Table

if TYPE_CHECKING:
    from cardtable.server.live.table import LiveTable

GATHER_SECONDS = 0.15

Step = Callable[[Table, float], object]


class Gathering:
    """Waits for a step from each person who has a socket here, but not for long."""

    def __init__(self, live: "LiveTable") -> None:
        self._live = live
        self._steps: list[Step] = []
        self._complete = asyncio.Event()
        self._stored = asyncio.create_task(self._store())

    async def join(self, step: Step) -> None:
        """Return once the step is stored, or raise its own refusal."""
        place = len(self._steps)
        self._steps.append(step)
        if len(self._steps) >= len(self._live.presence.sockets):
            self._complete.set()
        if refusal := (await asyncio.shield(self._stored)).get(place):
            raise refusal

    async def finish(self) -> None:
        """Wait for nobody else, and return once the steps are stored."""
        self._complete.set()
        await asyncio.shield(self._stored)

    async def _store(self) -> dict[int, Refusal]:
        with suppress(TimeoutError):
            async with asyncio.timeout(GATHER_SECONDS):
                await self._complete.wait()
        self._live.gathering = None
        return await self._live.run(self._run)

    def _run(self, table: Table, now: float) -> dict[int, Refusal]:
        """A step that is refused must have changed nothing."""
        refusals = {}
        for place, step in enumerate(self._steps):
            try:
                step(table, now)
            except Refusal as refusal:
                refusals[place] = refusal.with_traceback(None)
        return refusals
