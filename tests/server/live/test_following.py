"""Rooms in one process on a real database, so that a test can deafen one or count its work."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec
import pytest

from cardtable.server.live import timer
from cardtable.server.live.entries import entry_for
from cardtable.server.room import Address, Room
from cardtable.store.postgres import PostgresJournal
from cardtable.table import play, seating
from cardtable.table.facts import FORMAT, Move
from cardtable.table.refusal import Refusal


@pytest.fixture
def rooms(url):
    @asynccontextmanager
    async def opened(count, deaf=(), **options):
        async with AsyncExitStack() as stack:
            made = [
                Room(PostgresJournal(url), Address("", "computer"), **options) for _ in range(count)
            ]
            for number, room in enumerate(made):
                if number in deaf:
                    room.journal.peers.listen = lambda _: asyncio.Event().wait()
                await room.start()
                stack.push_async_callback(room.close)
            yield made

    return opened


async def until(probe):
    async with asyncio.timeout(15):
        while not probe():
            await asyncio.sleep(0.01)


async def arrive(room, code, name):
    """Bring a person to the table through this room, seating them if they are new."""
    live = await room.table(code)
    player = live.table.person(name) or await live.run(
        lambda table, _: seating.seat_person(table, name, name)
    )
    live.presence.connect(player.id)
    await live.hear_from(player)
    return live


async def started(first, second, fill=None, **settings):
    """Ada through one room and Bo through the other."""
    code, _ = await first.open_table({"game": "holdem", "pace": 0} | settings)
    here, there = await arrive(first, code, "Ada"), await arrive(second, code, "Bo")
    await here.run(lambda table, now: play.start(table, fill, "seed", now))
    return here, there


def first_legal(table, now):
    if (player := table.to_act) and not player.bot:
        play.decide(table, player, table.state.turn, str(table.hand.legal_actions()[0]), now)


def counted(room, name):
    return room.metrics.registry.get_sample_value(f"cardtable_{name}_total")


def test_a_change_is_notified(run, rooms, monkeypatch):
    monkeypatch.setattr("cardtable.server.live.node.ROUND_SECONDS", 600)
    monkeypatch.setattr("cardtable.store.postgres.peers.NODE_LEASE_SECONDS", 600)

    async def story():
        async with rooms(2) as (first, second):
            await asyncio.sleep(0.5)
            here, there = await started(first, second)
            await until(lambda: there.table.hand)
            assert there.table.state == here.table.state

    run(story())


def test_a_missed_notification_only_delays_the_view(run, rooms):
    async def story():
        async with rooms(2, deaf={1}) as (first, second):
            here, there = await started(first, second, seats=3, fill="casual")
            await until(lambda: here.table.to_act and not here.table.to_act.bot)
            await until(lambda: there.number == here.number)
            assert there.table.state == here.table.state

    run(story())


def test_a_node_does_nothing_for_a_table_that_it_has_nobody_at(run, rooms):
    async def story():
        async with rooms(2) as (first, second):
            code, _ = await first.open_table({"game": "holdem", "pace": 0, "seats": 3})
            here, there = await arrive(first, code, "Ada"), await second.table(code)
            await here.run(lambda table, now: play.start(table, "random", "seed", now))
            await second.table(code)
            loaded = there.number
            while here.table.state.turn < 6 and not here.table.state.ended:
                await here.run(first_legal)
                await asyncio.sleep(0.01)
            await asyncio.sleep(1.5)
            assert there.number == loaded < here.number
            assert counted(second, "commits") == counted(second, "conflicts") == 0

    run(story())


def test_only_the_leading_node_thinks_for_the_bots(run, rooms, monkeypatch):
    monkeypatch.setattr(timer, "STANDBY_SECONDS", 60)
    thinkers = []

    async def think(worker, _, view):
        thinkers.append(worker)
        return str(view.legal[0])

    monkeypatch.setattr(timer, "think", think)

    async def story():
        async with rooms(2) as (first, second):
            here, there = await started(first, second, fill="random", game="hokm")
            while len(here.table.state.deal.actions) < 20:
                await there.run(first_legal)
                await asyncio.sleep(0.01)
            await until(lambda: not here.table.to_act.bot)
            moves = [e for e in here.table.hand.view(None).events if e.type in ("trump", "play")]
            assert len(thinkers) == sum(bool(here.table.player_at(e.seat).bot) for e in moves)
            assert len(set(thinkers)) == 1

    run(story())


def test_another_node_moves_play_on_when_the_leader_does_not(run, rooms):
    async def story():
        async with rooms(2) as (first, second):
            here, there = await started(first, second, seats=2)
            here.timer.cancel()
            await here.run(first_legal)
            await until(lambda: here.table.state.hands == there.table.state.hands == 2)

    run(story())


def test_coming_to_a_new_node_does_not_restart_a_running_clock(run, rooms):
    async def story():
        async with rooms(3) as (first, second, third):
            here, _ = await started(first, second)
            moved = await arrive(third, here.code, "Ada")
            assert moved.table.state.since == here.table.state.since == here.table.state.deal.at

    run(story())


def test_a_clock_restarts_when_every_node_has_been_down(run, rooms):
    async def story():
        async with rooms(2) as (first, second):
            here, _ = await started(first, second)
        async with rooms(1) as (third,):
            back = await arrive(third, here.code, "Ada")
            assert back.table.state.since > here.table.state.since

    run(story())


def test_a_clock_restarts_when_the_database_has_been_away(run, rooms, postgres):
    async def story():
        async with rooms(2) as (first, second):
            here, there = await started(first, second)
            await asyncio.to_thread(postgres.stop, "immediate")
            try:
                await asyncio.sleep(3.5)
                back = here.node.now()
            finally:
                await asyncio.to_thread(postgres.start)
            await until(lambda: there.table.state.since > back)
            await until(lambda: postgres.sql("SELECT count(*) FROM cardtable.visits") == [(2,)])
            await until(lambda: here.attendance.present == there.attendance.present == {1, 2})

    run(story())


def test_a_database_that_forgets_its_nodes_has_nobody_covered(run, rooms, postgres, monkeypatch):
    monkeypatch.setattr("cardtable.server.live.node.ROUND_SECONDS", 600)
    monkeypatch.setattr("cardtable.store.postgres.peers.NODE_LEASE_SECONDS", 600)

    async def story():
        async with rooms(2) as (first, second):
            here, there = await started(first, second, game="pasur")
            await here.catch_up()
            here.timer._resumed -= timer.LEASE_SECONDS
            postgres.sql("TRUNCATE cardtable.nodes, cardtable.visits")
            await here.catch_up()
            assert here.attendance.present == {1}
            await asyncio.sleep(0.5)
            assert not (await second.table(there.code)).table.person("Bo").covered

    run(story())


def test_a_clock_that_ran_while_the_database_stalled_starts_again(run, rooms, postgres):
    async def story():
        async with rooms(2) as (first, second):
            here, _ = await started(first, second, turnSeconds=2)
            turn = here.table.state.turn
            # Too short for any deadline or lease, so nothing fails.
            with postgres.frozen():
                await asyncio.sleep(2.6)
            await until(lambda: here.table.state.since > here.table.state.deal.at)
            assert here.table.state.turn == turn

    run(story())


def test_keep_days_spares_a_table_that_another_node_has_in_view(run, rooms, postgres):
    async def story():
        async with rooms(1) as (first,):
            seen, _ = [(await first.open_table({"game": "holdem"}))[0] for _ in range(2)]
            await first.table(seen)
            await until(lambda: postgres.sql("SELECT code FROM cardtable.visits"))
            postgres.sql("UPDATE cardtable.entries SET at = 0")
            async with rooms(1, keep_days=1):
                await until(lambda: len(postgres.sql("SELECT code FROM cardtable.entries")) < 2)
                await asyncio.sleep(0.2)
            assert postgres.sql("SELECT code FROM cardtable.entries") == [(seen,)]

    run(story())


def newer_format(table, number):
    return msgspec.structs.replace(entry_for(number, table.state, table), format=FORMAT + 1)


def unknown_move(table, number):
    return entry_for(number, Move(table.to_act.seat, "double-down", 0), table)


def unknown_option(table, number):
    state = table.copy().state
    state.deal.options["jokers"] = 2
    return entry_for(number, state, table)


@pytest.mark.parametrize("newer", [newer_format, unknown_move, unknown_option])
def test_a_node_that_cannot_read_a_fact_refuses_the_table_and_voids_nothing(run, rooms, newer):
    async def story():
        async with rooms(2, deaf={0}) as (first, second):
            here, there = await started(first, second)
            # This one stands for a newer node, which goes on playing the table.
            here.follow = lambda *_: asyncio.sleep(0)
            await first.journal.append(entry := newer(here.table, here.number + 1))
            await until(lambda: there.ended)
            for attempt in (there.run(first_legal), second.table(here.code)):
                with pytest.raises(Refusal) as refused:
                    await attempt
                assert refused.value.code == "unreadable-table"
            assert (await first.journal.read(here.code))[-1] == entry

    run(story())
