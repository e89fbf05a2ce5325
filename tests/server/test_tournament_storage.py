"""A tournament across kills, nodes and backups. `CARDTABLE_KILLS=20` is the long form."""

import os
import random
import sqlite3
import time
from collections import defaultdict
from contextlib import closing

import msgspec
import pytest
from click.testing import CliRunner

from cardtable.cli import main
from cardtable.table import transfers
from cardtable.table.facts import decode_fact
from cardtable.table.table import Table
from cardtable.tournament.reports import LEASE_SECONDS
from cardtable.tournament.state import Tournament
from tests.room import until
from tests.tournament.simulation import check_chips_and_seats
from tests.tournament_room import RemoteTournament

KILLS = int(os.environ.get("CARDTABLE_KILLS", "1"))
STACK, BUY_IN = 100_000, 7

# One statement, so that it shows the tournament and all its tables at one moment.
_LATEST = """
    SELECT code, body FROM {0} JOIN (
        SELECT code, max(number) AS first FROM {0} WHERE checkpoint GROUP BY code
    ) AS latest USING (code) WHERE number >= first ORDER BY number
"""


class Stored:
    """A tournament as the database has it, whatever any node believes."""

    def __init__(self, code, rows):
        self._bodies = defaultdict(list)
        for key, body in rows:
            self._bodies[key].append(bytes(body))
        self.state = msgspec.json.decode(self._bodies[f"tournament:{code}"][-1], type=Tournament)

    @property
    def tables(self):
        return {
            slot.number: Table.restore(map(decode_fact, self._bodies[slot.code]))
            for slot in self.state.slots
            if self._bodies[slot.code]
        }

    @property
    def may_be_moving(self):
        """A hint that is quick enough to catch a move by."""
        open_slots = [slot for slot in self.state.slots if not slot.over]
        bodies = [body for slot in open_slots for body in self._bodies[slot.code][:1]]
        return any(b'"why":"moved","chips"' in body for body in bodies)

    @property
    def between_tables(self):
        """The entrants whom one table has given up, and whom no other has seated."""
        said = [transfers.report(table) for table in self.tables.values()]
        moved = {gone.entrant for each in said for gone in each.departures if gone.why == "moved"}
        return moved - {entrant for each in said for entrant in each.stacks}


def reckless_night(server):
    """Bots bust at once. The absent people outlast them, so it goes on until the ante comes."""
    levels = [{"blinds": [1, 2], "seconds": 3600, "ante": ante} for ante in (0, 10**9)]
    settings = {"seats": 3, "stack": STACK, "buyIn": BUY_IN, "turnSeconds": 0.1, "lateLevels": 1}
    night = RemoteTournament(server, levels=levels, **settings)
    return night.enter("Ada", "Bo", "Cy").add_bots(9, "random").start()


def check_prizes(night):
    night.command("skip-level", level=1)
    view = night.ended()
    players, places = view["players"], [player["place"] for player in view["players"]]
    assert len({player["player"] for player in players}) == view["entries"]
    assert places == [sorted(places).index(place) + 1 for place in places]
    assert sum(player["prize"] for player in players) == BUY_IN * view["entries"]
    assert sum(player["stack"] for player in players) == STACK * view["entries"]


@pytest.mark.timeout(180 + 20 * KILLS)
@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_kills_lose_no_chip_no_player_and_no_time(start_server, request, store):
    if store == "sqlite":
        nodes = [start_server()]
    else:
        nodes = [start_server("--database", request.getfixturevalue("url")) for _ in range(2)]
    night, moments = reckless_night(nodes[0]), random.Random(7)

    def stored():
        if store == "postgres":
            rows = request.getfixturevalue("postgres").sql(_LATEST.format("cardtable.entries"))
            return Stored(night.code, rows)
        with closing(sqlite3.connect(nodes[0].data / "cardtable.sqlite3")) as db:
            return Stored(night.code, db.execute(_LATEST.format("entries")))

    def wait_for_a_move():
        while not ((seen := stored()).may_be_moving and seen.between_tables):
            if len(seen.state.alive) < 8:
                night.add_bots(6, "random")

    def kill_the_conductor():
        """Who was between tables at that moment. With two nodes, the other one takes over."""
        (node := night.server).kill()
        left = stored()
        check_chips_and_seats(left.state, left.tables)
        night.server = nodes[nodes.index(node) - 1]
        down_until = time.time() if night.server is node else left.state.beat + LEASE_SECONDS
        if night.server is node:
            node.start()
        after = until(lambda: (seen := stored()).state.conductor != left.state.conductor and seen)
        assert 0 <= after.state.clock.spent - left.state.clock.spent < after.state.beat - down_until
        check_chips_and_seats(after.state, after.tables)
        if night.server is not node:
            node.start()
        return left.between_tables

    until(lambda: stored().state.clock.spent)
    # Each change of node takes a whole lease, so the quick form aims its one kill.
    unaimed = KILLS if store == "sqlite" else KILLS - 1
    for _ in range(unaimed):
        night.add_bots(3, "random")
        time.sleep(moments.uniform(0.05, 0.5))
        kill_the_conductor()
    aimed, caught = 0, set()
    while not caught:
        wait_for_a_move()
        aimed, caught = aimed + 1, kill_the_conductor()
    check_prizes(night)
    print(f"{unaimed} kills at random, and {aimed} aimed at a move")


def test_backup_and_migrate_carry_a_tournament_in_play(start_server, url, tmp_path):
    server, backup = start_server(), str(tmp_path / "backup.sqlite3")
    night = reckless_night(server)
    until(lambda: night.view()["remaining"] < 12)
    night.command("pause")
    before = night.view()
    for call in (["backup", backup, "--data", str(server.data)], ["migrate", backup, url]):
        assert CliRunner().invoke(main, call).exit_code == 0
    night.server = start_server("--database", url)
    view = night.view(night.tokens["Ada"])
    for key in ("status", "secondsLeft", "entries", "settings"):
        assert view[key] == before[key]
    night.command("pause", on=False)
    check_prizes(night)


def test_keep_days_spares_a_tournament_that_is_planned_for_later(start_server):
    server = start_server("--keep-days", "30")
    planned, forgotten = RemoteTournament(server, startsAt=time.time()), RemoteTournament(server)
    server.stop()
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db, db:
        db.execute("UPDATE entries SET at = at - 31 * 86400")
    server.start()
    until(lambda: forgotten.request("GET", "").status_code == 404)
    server.stop()
    server.start()
    assert planned.view()["status"] == "lobby"
