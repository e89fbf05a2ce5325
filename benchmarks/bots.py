"""How long `strong` takes to decide, and how far the room's event loop lags while it does.

Twenty tables, of every game, play `strong` bots as fast as the worker answers, and then twenty
of hold'em play `expert`. A task that asks to
wake every 5 ms measures how late it is woken. The exit status is 1 if a target is missed.
"""

import asyncio
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from cardtable import bot, new_hand
from cardtable.games import GAMES
from cardtable.server.room import Address, Room
from cardtable.store.sqlite import SqliteJournal
from cardtable.table import play, seating

DECISION_MS, LAG_MS = 100, 20
TABLES, SECONDS, TICK = 20, 15, 0.005


def decision_ms(game: str) -> float:
    """The median over some 40 decisions that offer a choice."""
    player, times = bot("strong", 1), []
    options = {"stacks": [200] * 6} if GAMES[game].family == "poker" else {}
    while len(times) < 40:
        hand = new_hand(game, **options)
        while hand.to_act is not None:
            view, began = hand.view(hand.to_act), time.process_time()
            hand.apply(player.choose(view))
            if len(view.legal) > 1:
                times.append(1000 * (time.process_time() - began))
    return median(times)


async def open_table(room: Room, game: str, level: str) -> None:
    """Bots play only for a person, so one sits here and makes the first legal move."""
    live = await room.table((await room.open_table({"game": game, "pace": 0}))[0])
    person = await live.run(lambda table, _: seating.seat_person(table, "Ada", "token"))
    await live.hear_from(person)
    await live.run(lambda table, now: play.start(table, level, game, now))
    changed = asyncio.Event()
    live.watchers.add(changed.set)

    def move(table, now):
        if table.state.ended:
            play.start(table, None, str(now), now)
        elif table.to_act and not table.to_act.bot:
            play.decide(table, table.to_act, table.state.turn, table.hand.legal_actions()[0], now)

    while True:
        changed.clear()
        await live.run(move)
        await changed.wait()


async def lags(folder: Path, level: str) -> tuple[list[float], int]:
    room = Room(SqliteJournal(folder / "room.sqlite3"), Address("", "computer"))
    games = islice(cycle(GAMES if level == "strong" else ["holdem"]), TABLES)
    tables = [asyncio.create_task(open_table(room, game, level)) for game in games]
    await asyncio.sleep(2)
    found, end = [], time.monotonic() + SECONDS
    while (asked := time.monotonic()) < end:
        await asyncio.sleep(TICK)
        found.append(1000 * (time.monotonic() - asked - TICK))
    assert not any(table.done() for table in tables)
    for table in tables:
        table.cancel()
    await room.close()
    return found, int(room.metrics.registry.get_sample_value("cardtable_commits_total"))


def main() -> int:
    decisions = {game: decision_ms(game) for game in GAMES}
    print("median decision, ms:", ", ".join(f"{g} {ms:.1f}" for g, ms in decisions.items()))
    worst = 0.0
    for level in ("strong", "expert"):
        with tempfile.TemporaryDirectory() as folder:
            found, commits = asyncio.run(lags(Path(folder), level))
        worst = max(worst, p99 := quantiles(found, n=100)[-1])
        lag = f"median {median(found):.1f} ms, p99 {p99:.1f} ms, over {commits:,} commands"
        print(f"loop lag beside {level}: {lag}")
    print(f"targets: decisions under {DECISION_MS} ms, p99 under {LAG_MS} ms")
    return max(decisions.values()) >= DECISION_MS or worst >= LAG_MS


if __name__ == "__main__":
    sys.exit(main())
