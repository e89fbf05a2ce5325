"""Replaying hand histories: speed against PokerKit, and time and memory as a file grows.

Usage: python benchmarks/replay.py [FOLDER of .phhs files]. Exits with 1 if it misses a target.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections import deque
from pathlib import Path

from pokerkit import HandHistory

from cardtable.history import convert, replay

PLURIBUS = Path(__file__).parents[2] / "shared" / "hands" / "pluribus"
TARGET = 10
ROUNDS = 5
MOST_MEGABYTES = 200
# A process forked from this one would start with this one's peak, so a small one measures it.
MEASURE = """
import resource, subprocess, sys
command = [sys.executable, "-m", "cardtable", "replay", "--json", sys.argv[1]]
subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
"""


def ours(path):
    return [result.finishing_stacks for result in replay(path)]


def theirs(path):
    with path.open("rb") as file:
        stars = path.suffix == ".txt"
        hands = (
            HandHistory.from_pokerstars(file.read().decode())
            if stars
            else HandHistory.load_all(file)
        )
        return [tuple(deque(hand, 1)[0].stacks) for hand in hands]


def as_pokerstars(path, folder):
    """The hands as one player's client would save them: without the others' cards."""
    text = "".join(convert(result, "pokerstars") for result in replay(path))
    saved = Path(folder, f"{path.stem}.txt")
    saved.write_text(re.sub(r"Dealt to (?!Pluribus).*\n", "", text))
    return saved


def timed(play, path):
    start = time.process_time()
    stacks = play(path)
    return time.process_time() - start, stacks


def against_pokerkit(files):
    """Both read and play every file once, taking turns. Each round is a share of the files."""
    ours(files[0]), theirs(files[0])
    ratios, hands, our_total, their_total = [], 0, 0, 0
    for first in range(min(ROUNDS, len(files))):
        our_time = their_time = 0
        for path in files[first::ROUNDS]:
            seconds, our_stacks = timed(ours, path)
            our_time += seconds
            seconds, their_stacks = timed(theirs, path)
            their_time += seconds
            if our_stacks != their_stacks:
                sys.exit(f"{path}: the two disagree on a hand's stacks")
            hands += len(our_stacks)
        ratios.append(their_time / our_time)
        our_total, their_total = our_total + our_time, their_total + their_time
    ratio = their_total / our_total
    print(f"{hands:,} hands: cardtable {hands / our_total:,.0f} a second, ", end="")
    print(f"PokerKit {hands / their_total:,.0f}: {ratio:.1f} times (target: {TARGET})")
    print(f"rounds: {min(ratios):.1f} to {max(ratios):.1f}, median {statistics.median(ratios):.1f}")
    return ratio >= TARGET


def growth(files):
    """The whole command, on one file of all the hands and on one of them ten times over."""
    text = "\n".join(path.read_text() for path in files) + "\n"
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for times in (1, 10):
            path = Path(folder, f"{times}{files[0].suffix}")
            path.write_text(text * times)
            answer = subprocess.check_output([sys.executable, "-c", MEASURE, path], text=True)
            seconds, megabytes = map(float, answer.split())
            costs.append(seconds)
            print(f"{times:>2} x the hands: {seconds:.2f} s, peak {megabytes:.0f} MB")
    print(f"ten times the hands take {costs[1] / costs[0]:.1f} times as long (target: under 12)")
    return costs[1] < 12 * costs[0] and megabytes < MOST_MEGABYTES


def main():
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else PLURIBUS
    files = sorted(folder.glob("*.phhs"))
    if not files:
        print(f"SKIPPED: {folder} has no .phhs files; name a folder that has")
        return 0
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as saved:
        met = []
        for name, each in ("PHH", files), ("PokerStars", [as_pokerstars(f, saved) for f in files]):
            print(name)
            met += against_pokerkit(each), growth(each)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
