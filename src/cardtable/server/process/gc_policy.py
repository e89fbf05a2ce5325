"""When a room's process looks for cyclic garbage.

Python's own schedule walks every socket's objects again and again: with 6,000 sockets it stopped
all tables for most of a second, every few seconds. Play makes no cycles and closed connections make
few, so here the collector runs only once the heap has doubled.
"""

import gc
import sys
import threading
import time

GROWTH = 2
EVERY_SECONDS = 2


def collect_on_growth() -> None:
    """Take over the collector for this whole process."""
    gc.disable()
    threading.Thread(target=_watch, name="collector", daemon=True).start()


def _watch() -> None:
    after_last = sys.getallocatedblocks()
    while True:
        time.sleep(EVERY_SECONDS)
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * after_last:
            gc.collect()
            after_last = sys.getallocatedblocks()
        after_last = min(after_last, blocks)
