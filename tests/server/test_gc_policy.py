"""The room's own schedule for the garbage collector."""

import subprocess
import sys

PROGRAM = """
import asyncio, threading
from cardtable.server.process.gc_policy import collect_on_growth

class Cycle:
    def __del__(self):
        print(threading.current_thread().name)
        freed.set()

async def main():
    collector = asyncio.create_task(collect_on_growth(()))
    await asyncio.sleep(0)
    cycle = Cycle()
    cycle.own = cycle
    del cycle
    await freed.wait()

freed = asyncio.Event()
asyncio.run(main())
"""


def test_new_garbage_is_freed_on_the_event_loops_own_thread():
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True, timeout=60)
    assert said == "MainThread\n"
