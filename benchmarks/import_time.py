"""How long `import cardtable` takes, as a ratio to `import asyncio`. The target is under 3.

Each import is timed inside a fresh interpreter. The two take turns, so that a busy machine slows
both, and the medians are compared. Exits with 1 if the target is missed.
"""

import subprocess
import sys
from statistics import median

ROUNDS = 15
TARGET = 3


def import_seconds(module: str) -> float:
    program = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter()-t)"
    return float(subprocess.check_output([sys.executable, "-c", program]))


def main() -> int:
    rounds = [(import_seconds("cardtable"), import_seconds("asyncio")) for _ in range(ROUNDS)]
    ours, peer = map(median, zip(*rounds, strict=True))
    print(f"import cardtable {ours * 1000:6.1f} ms")
    print(f"import asyncio   {peer * 1000:6.1f} ms")
    print(f"ratio            {ours / peer:6.2f} (target: under {TARGET})")
    return 0 if ours / peer < TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
