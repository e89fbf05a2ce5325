"""The room's upkeep: what leaves memory, and what leaves the journal."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from cardtable.server import room as room_module
from cardtable.server.room import Address, Room
from cardtable.store.sqlite import SqliteJournal
from cardtable.table import seating
from cardtable.table.refusal import Refusal


@pytest.fixture
def open_room(tmp_path, monkeypatch):
    monkeypatch.setattr(room_module, "SWEEP_SECONDS", 0.01)

    @asynccontextmanager
    async def opened(**options):
        room = Room(SqliteJournal(tmp_path / "room.sqlite3"), Address("", "computer"), **options)
        try:
            yield room
        finally:
            await room.close()

    return opened


@pytest.fixture
def sql(tmp_path):
    def ask(statement, *values):
        with closing(sqlite3.connect(tmp_path / "room.sqlite3")) as db, db:
            return db.execute(statement, values).fetchall()

    return ask


async def until(probe):
    async with asyncio.timeout(10):
        while not probe():
            await asyncio.sleep(0.01)


async def new_table(room):
    code, _ = await room.open_table({"game": "holdem"})
    return code


def test_an_idle_table_leaves_memory_pruned_and_returns(run, open_room, sql, monkeypatch):
    monkeypatch.setattr(room_module, "IDLE_SECONDS", 0.05)

    async def story():
        async with open_room() as room:
            codes = [await new_table(room), await new_table(room)]
            idle, watched = [await room.table(code) for code in codes]
            watched.watchers.add(lambda: None)
            await idle.run(lambda table, _: seating.seat_person(table, "Ada", "Ada"))
            await room.start()
            await until(lambda: room.metrics.tables.collect()[0].samples[0].value == 1)
            await until(lambda: sql("SELECT count(*) FROM entries") == [(2,)])
            assert await room.table(codes[1]) is watched
            back = await room.table(codes[0])
            assert back is not idle
            assert back.table.state == idle.table.state

    run(story())


@pytest.mark.parametrize("keep_days", [None, 30])
def test_only_keep_days_deletes_old_tables_and_old_hands(run, open_room, sql, keep_days):
    async def story():
        async with open_room(keep_days=keep_days) as room:
            codes = old, watched, live = [await new_table(room) for _ in range(3)]
            await room.table(watched)
            hand = "INSERT INTO hands VALUES (?, ?, 1, strftime('%s', 'now') - ? * 86400, 'x')"
            for kept in [(old, 1, 31), (live, 1, 31), (live, 2, 29)]:
                sql(hand, *kept)
            for code, days in zip(codes, (31, 31, 29), strict=True):
                sql("UPDATE entries SET at = at - ? * 86400 WHERE code = ?", days, code)
            await room.start()
            await asyncio.sleep(0.2)
            await until(lambda: len(sql("SELECT * FROM hands")) == (1 if keep_days else 3))
            left = {code for (code,) in sql("SELECT code FROM entries")}
            assert left == ({watched, live} if keep_days else set(codes))
            assert (live, 2) in sql("SELECT code, hand FROM hands")

    run(story())


def test_a_command_that_races_a_deletion_is_refused_and_revives_nothing(run, open_room, sql):
    async def story():
        async with open_room() as room:
            code = await new_table(room)
            live = await room.table(code)
            sitting = live.run(lambda table, _: seating.seat_person(table, "Ada", "Ada"))
            outcomes = await asyncio.gather(room.delete(code), sitting, return_exceptions=True)
            assert [type(outcome) for outcome in outcomes] == [type(None), Refusal]
            with pytest.raises(Refusal, match="no table with that code"):
                await room.table(code)
            assert sql("SELECT * FROM entries") == []

    run(story())


@pytest.mark.parametrize("kept", [1, 0])
def test_a_table_follows_a_journal_that_has_gone_back(run, open_room, sql, kept):
    async def story():
        async with open_room() as room:
            live = await room.table((await room.open_table({"game": "holdem"}))[0])
            await live.run(lambda table, _: seating.seat_person(table, "Ada", "a"))
            sql("DELETE FROM entries WHERE number > ?", kept)
            await live.run(lambda table, _: seating.seat_person(table, "Bo", "b"))
            return [player.name for player in live.table.state.players]

    if kept:
        assert run(story()) == ["Bo"]
    else:
        with pytest.raises(Refusal, match="deleted"):
            run(story())
