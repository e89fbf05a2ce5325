"""`cardtable`, but it notes the CPU ms of each garbage collection in the file named first."""

import gc
import sys
import time

from cardtable.cli import main

if __name__ == "__main__":
    with open(sys.argv[1], "w", buffering=1) as pauses:
        started = [0.0]

        def note(phase: str, _: object) -> None:
            if phase == "stop":
                print(1000 * (time.thread_time() - started[0]), file=pauses)
            started[0] = time.thread_time()

        gc.callbacks.append(note)
        main(sys.argv[2:])
