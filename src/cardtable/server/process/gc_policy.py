"""When a room's process looks for cyclic garbage.

Python's own schedule walks every socket's objects again and again, and with 6,000 sockets each walk
stops all tables for most of a second. Play makes no cycles, and a socket's handshake makes one that
is garbage at once. So the collector looks often at new objects, which is quick. It walks the whole
heap only once that has doubled beyond what the open connections account for.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

GROWTH = 2
BLOCKS_A_CONNECTION = 600
"""About twice what a player's socket holds, with its share of a table."""
EVERY_SECONDS = 0.5


async def collect_on_growth(connections: Sized) -> None:
    """Take over the collector for this whole process.

    It runs on the event loop, because a connection must not be freed from another thread.
    """
    gc.disable()
    at_start = after_last = sys.getallocatedblocks()

    def unexplained() -> int:
        return max(at_start, sys.getallocatedblocks() - BLOCKS_A_CONNECTION * len(connections))

    while True:
        for _ in range(4):
            await asyncio.sleep(EVERY_SECONDS)
            gc.collect(0)
        if (blocks := unexplained()) > GROWTH * after_last:
            gc.collect()
            after_last = unexplained()
        after_last = min(after_last, blocks)
