"""The load of load.py on 1, 2 and 4 nodes that share a PostgreSQL, all on this machine.

The same tables are split among the nodes: first with each table's players on one node, and then
with them scattered over all. One run gives a lone node only a quarter of the tables, as each of
four has, and in another each seat also pings, as a page does. Commits are synced. CPU per action
counts the nodes and the database.

The exit status is 1 if the target is missed. Unix only.
"""

import argparse
import asyncio
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import psutil
import uvloop
from loading.crowd import Server, Table
from loading.pacing import allow_many_sockets, drive, warm_up

sys.path.append(str(Path(__file__).parents[1]))
from tests.postgres import Postgres, find_programs, running

OF_ONE_NODE = 1.25
SPREADS = (
    (1, "together"),
    (4, "together"),
    (1, "a quarter"),
    (2, "together"),
    *((count, "scattered") for count in (2, 4)),
    (1, "pinging"),
)


class Cost(NamedTuple):
    """Of one action."""

    node_ms: float
    database_ms: float
    log_bytes: float
    median_ms: float
    p99_ms: float


def database_cpu(postgres: Postgres) -> float:
    """The CPU seconds of all its processes, the finished ones too."""
    leader = psutil.Process(int((postgres.folder / "data/postmaster.pid").read_text().split()[0]))
    seconds = sum(leader.cpu_times()[:4])
    for child in leader.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


async def measure(count: int, players: str, table_count: int, seconds: float) -> Cost:
    if players == "a quarter":
        table_count = max(1, table_count // 4)
    with ExitStack() as stack:
        postgres = stack.enter_context(running(find_programs(), synced=True))
        serve = ("-m", "cardtable", "serve", "--port", "{port}", "--database", postgres.url)
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(count)]
        nodes = [stack.enter_context(Server(*serve, "--data", folder)) for folder in folders]
        ports = [node.port for node in nodes]
        tables = [Table(*nodes[number % count].open_table(6)) for number in range(table_count)]
        for number, table in enumerate(tables):
            home = number % count
            turns = ports[home:] + ports[:home]
            await table.connect(turns if players == "scattered" else turns[:1], proofs=True)
        await warm_up(tables)
        delays, rises = await drive(
            tables,
            seconds,
            lambda: 1000 * sum(node.cpu_seconds for node in nodes),
            lambda: 1000 * database_cpu(postgres),
            lambda: float(postgres.sql("SELECT pg_current_wal_lsn() - '0/0'")[0][0]),
            pings=players == "pinging",
        )
    return Cost(*rises, median(delays), quantiles(delays, n=100)[-1])


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--rounds", type=int, default=1, help="each figure is the rounds' median")
    given = parser.parse_args()
    if not find_programs():
        parser.error("PostgreSQL is not installed")
    allow_many_sockets()
    runs = {spread: [] for spread in SPREADS}
    for _ in range(given.rounds):
        for spread, costs in runs.items():
            async with asyncio.timeout(600):
                costs.append(await measure(*spread, given.tables, given.seconds))
            print(spread, costs[-1], file=sys.stderr)
    print("nodes  players    node ms  database ms  of one node  log bytes  median ms  p99 ms")
    ratios = {}
    for (count, players), costs in runs.items():
        pairs = zip(costs, runs[1, "together"], strict=True)
        ratio = ratios[count, players] = median(sum(c[:2]) / sum(one[:2]) for c, one in pairs)
        cost = Cost(*map(median, zip(*costs, strict=True)))
        print(
            f"{count:5}  {players:9}  {cost.node_ms:7.2f}"
            f"  {cost.database_ms:11.2f}  {ratio:11.2f}  {cost.log_bytes:9,.0f}"
            f"  {cost.median_ms:9.0f}  {cost.p99_ms:6.0f}"
        )
    print(f"target: four nodes, with players together, at most {OF_ONE_NODE} of one")
    return ratios[4, "together"] > OF_ONE_NODE


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
