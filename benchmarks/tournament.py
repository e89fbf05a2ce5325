"""A tournament of 500 beside one of 50, each in a room of its own, on real sockets.

The players act at a human pace, bust, and follow their moves to other tables. The exit status is 1
if a target is missed. Linux only.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from contextlib import ExitStack
from statistics import median, quantiles

import uvloop
from loading.crowd import Server
from loading.field import Field, Tally
from loading.pacing import allow_many_sockets

P99_MS, OF_SMALL = 100, 1.5
LARGE, SMALL = 500, 50
WARM_UP, STUCK = 10, 5


async def measure(fields: list[Field], seconds: float) -> list[tuple[Tally, float]]:
    """Play the tournaments at once. Gives each one's tally, and its room's CPU seconds."""
    async with asyncio.TaskGroup() as group:
        players = [
            group.create_task(field.play(token, await field.find_seat(token)))
            for field in fields
            for token in field.tokens
        ]
        await asyncio.sleep(WARM_UP)
        # The crowd's own pauses would be counted as the server's.
        gc.disable()
        before = [field.server.exact_cpu_seconds for field in fields]
        for field in fields:
            field.tally = Tally()
        await asyncio.sleep(seconds)
        found = []
        for field, began in zip(fields, before, strict=True):
            waiting = [action for table in field.tables.values() for action in table.actions]
            if field.tally.refusals or any(time.perf_counter() - a.sent > STUCK for a in waiting):
                raise RuntimeError("an action was refused, or never reached every seat")
            found.append((field.tally, field.server.exact_cpu_seconds - began))
            field.tally = Tally()
        for player in players:
            player.cancel()
    return found


def report(players: int, tally: Tally, cpu: float) -> tuple[float, float]:
    """Print one tournament's figures, and return its p99 and its CPU time for a hand."""
    delays, p99 = tally.delays, quantiles(tally.delays, n=100, method="inclusive")[-1]
    hand, action = 1000 * cpu / tally.hands, 1000 * cpu / len(delays)
    print(f"{players} players: {tally.hands} hands, {len(delays):,} actions,", end=" ")
    print(f"{tally.busts} out, {tally.moves} moved")
    print(f"  to the last seat: median {median(delays):.1f} ms, p99 {p99:.1f} (target: {P99_MS})")
    print(f"  the room's CPU: {hand:.1f} ms a hand, {action:.2f} ms an action")
    return p99, hand


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=70)
    seconds = parser.parse_args().seconds
    allow_many_sockets()
    with ExitStack() as stack:
        fields = []
        for players in (LARGE, SMALL):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            room = Server("-m", "cardtable", "serve", "--port", "{port}", "--data", folder)
            fields.append(Field(stack.enter_context(room), players))
        large, small = await measure(fields, seconds)
    (p99, large_hand), (_, small_hand) = report(LARGE, *large), report(SMALL, *small)
    ratio = large_hand / small_hand
    print(f"a hand at {LARGE} to one at {SMALL}: {ratio:.2f} (target: {OF_SMALL})")
    return not (p99 < P99_MS and ratio <= OF_SMALL)


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
