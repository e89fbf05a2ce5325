"""A crowd in which each table acts every two seconds."""

import asyncio
import gc
import resource
import time
from collections.abc import Callable, Sequence
from random import Random

from loading.crowd import Table, home_game

EVERY = 2.0
QUIET = 1.5


def allow_many_sockets() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))


async def warm_up(tables: Sequence[Table]) -> None:
    """Play the tables on for different lengths, so that their hands do not end in step."""
    rng = Random(1)
    choose = home_game(rng)

    async def play(table: Table, moves: int) -> None:
        for _ in range(moves):
            await table.act(choose)
        table.bytes = table.messages = table.nonces = 0

    for first in range(0, len(tables), 50):
        await asyncio.gather(*(play(table, rng.randrange(24)) for table in tables[first:][:50]))


async def drive(
    tables: Sequence[Table], seconds: float, *meters: Callable[[], float], pings: bool = False
) -> tuple[list[float], list[float]]:
    """Each action's delay in ms, and how far each meter rose for one action.

    With `pings`, each seat probes the quiet after an action, as a page in play does.
    """
    rng, delays = Random(2), []
    choose = home_game(rng)

    async def play(table: Table, start: float) -> None:
        for step in range(round(seconds / EVERY)):
            await asyncio.sleep(start + step * EVERY - time.monotonic())
            delays.append(1000 * await table.act(choose))
            if pings:
                await asyncio.sleep(start + step * EVERY + QUIET - time.monotonic())
                await table.ping()

    # The crowd's own pauses would be counted as the server's.
    gc.disable()
    before, now = [meter() for meter in meters], time.monotonic()
    await asyncio.gather(*(play(table, now + rng.uniform(0, EVERY)) for table in tables))
    rises = [(meter() - start) / len(delays) for meter, start in zip(meters, before, strict=True)]
    gc.enable()
    return delays, rises
