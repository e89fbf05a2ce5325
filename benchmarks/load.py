"""One room under load, on loopback, with real sockets and durable commits.

`pace`: six-seat hold'em tables each act every 2 s, and every seat behaves as a page. Then
the same crowd drives a bare Starlette relay whose messages have the same mean size.
`history`: heads-up tables fold as fast as they can. The room is measured, killed and started again
at a tenth of the hands and at all of them.

The exit status is 1 if a target is missed. Unix only.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

import uvloop
from loading.crowd import Server, Table
from loading.pacing import allow_many_sockets, drive, warm_up

P99_MS, PAUSE_MS, MEGABYTES, OF_RELAY = 100, 100, 500, 0.33
HISTORY_TABLES = 100
LOADING = Path(__file__).parent / "loading"


def room(folder: str) -> Server:
    timed = LOADING / "timed_room.py", Path(folder, "pauses")
    return Server(*timed, "serve", "--port", "{port}", "--data", folder)


async def rate(server: Server, tables: list[Table], seconds: float) -> tuple[list[float], float]:
    """Each action's delay in ms, and the server's actions per CPU-second."""
    for table in tables:
        await table.connect([server.port], proofs=True)
    await warm_up(tables)
    delays, (cpu,) = await drive(tables, seconds, lambda: server.cpu_seconds, pings=True)
    return delays, 1 / cpu


async def pace(count: int, seconds: float) -> bool:
    with tempfile.TemporaryDirectory() as folder, room(folder) as server:
        tables = [Table(*server.open_table(6), as_pages=True) for _ in range(count)]
        delays, ours = await rate(server, tables, seconds)
        megabytes = server.megabytes
        pause = max(map(float, Path(folder, "pauses").read_text().split()))
    nonces = sum(table.nonces for table in tables)
    size = sum(table.bytes for table in tables) // sum(table.messages for table in tables)
    with Server(LOADING / "relay.py", "{port}", size) as relay:
        crowd = [Table(str(n), ["token"] * 6, as_pages=True) for n in range(count)]
        _, theirs = await rate(relay, crowd, seconds)
    p99 = quantiles(delays, n=100)[-1]
    print(
        f"{count:,} tables, {len(delays):,} actions, {nonces:,} nonces, messages of {size:,} bytes"
    )
    print(f"to the last seat: median {median(delays):.1f} ms, p99 {p99:.1f} (target: {P99_MS})")
    print(f"the collector's longest pause: {pause:.0f} ms (target: {PAUSE_MS})")
    print(f"memory: {megabytes:.0f} MB (target: {MEGABYTES})")
    print(f"actions a CPU-second: {ours:,.0f}, and the relay {theirs:,.0f}")
    print(f"ratio: {ours / theirs:.2f} (target: {OF_RELAY:.2f})")
    return p99 < P99_MS and pause < PAUSE_MS and megabytes < MEGABYTES and ours / theirs >= OF_RELAY


async def history(hands: int) -> bool:
    async def fold_until(table: Table, last: int) -> None:
        while table.seen[0].hand <= last:
            await table.act(lambda _: "fold")

    found = []
    with tempfile.TemporaryDirectory() as folder:
        with room(folder) as server:
            tables = [Table(*server.open_table(2)) for _ in range(HISTORY_TABLES)]
        for stored in (hands // 10, hands):
            with room(folder) as server:
                for table in tables:
                    await table.connect([server.port], proofs=False)
                await asyncio.gather(*(fold_until(t, stored // HISTORY_TABLES) for t in tables))
                megabytes = server.megabytes
            restart = median(restart_seconds(folder, tables) for _ in range(3))
            found.append((megabytes, restart))
            print(
                f"{stored:,} hands: {megabytes:.0f} MB; a restart takes {restart:.2f} CPU-seconds"
            )
    return all(after < 1.2 * before for before, after in zip(*found, strict=True))


def restart_seconds(folder: str, tables: list[Table]) -> float:
    """From a kill until every table has been served again."""
    with room(folder) as server:
        for table in tables:
            server.http.get(f"/api/tables/{table.code}").raise_for_status()
        return server.cpu_seconds


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["pace", "history"])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--hands", type=int, default=100_000)
    given = parser.parse_args()
    allow_many_sockets()
    async with asyncio.timeout(1200):
        paced = given.only == "history" or await pace(given.tables, given.seconds)
        flat = given.only == "pace" or await history(given.hands)
    return not (paced and flat)


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
