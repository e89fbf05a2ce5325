"""Two journals on one PostgreSQL, at the worst moments: answers lost, nodes frozen, keys freed."""

import asyncio
from contextlib import asynccontextmanager, suppress

import psycopg
import pytest

from cardtable.store.interface import Entry, StoreError
from cardtable.store.postgres import PostgresJournal

SYNC = b"S\0\0\0\4"


class Relay:
    """Carries a journal's connections, but stops once at the first bytes that `stop_at` marks.

    `stop_at` says how many of a chunk's bytes pass, or `None` for all. The rest wait for `go_on`,
    and are then dropped with the connection.
    """

    def __init__(self, port, stop_at):
        self.port, self.stop_at = port, stop_at
        self.stopped, self.go_on = asyncio.Event(), asyncio.Event()

    async def serve(self, near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        ways = self.carry(near_reader, far_writer), self.carry(far_reader, near_writer)
        await asyncio.gather(*ways)

    async def carry(self, source, sink):
        with suppress(OSError):
            while data := await source.read(65536):
                passed = None if self.stopped.is_set() else self.stop_at(data)
                sink.write(data[:passed])
                if passed is not None:
                    self.stopped.set()
                    await self.go_on.wait()
                    break
        sink.close()


def the_answer(data):
    return 0 if b"marked" in data and b"SELECT " in data else None


def the_commit(data):
    return -len(SYNC) if b"marked" in data and data.endswith(SYNC) else None


@pytest.fixture
def journals(postgres, url):
    """Gives one journal behind a relay, the relay, and another that is connected directly."""

    @asynccontextmanager
    async def opened(stop_at=lambda _: None):
        relay = Relay(postgres.port, stop_at)
        server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
        relayed = url.replace(f":{postgres.port}/", f":{server.sockets[0].getsockname()[1]}/")
        ours, theirs = [await asyncio.to_thread(PostgresJournal, each) for each in (relayed, url)]
        try:
            yield ours, relay, theirs
        finally:
            relay.go_on.set()
            await asyncio.gather(ours.close(), theirs.close())
            server.close()

    return opened


def entry(number, code="marked", body=b"same"):
    return Entry(code, number, 1, True, body)


@pytest.mark.parametrize("cut", [True, False], ids=["cut", "silent"])
def test_an_append_whose_answer_is_lost_is_read_back_by_id(journals, run, monkeypatch, cut):
    monkeypatch.setattr("cardtable.store.postgres.pool.ANSWER_SECONDS", 1)

    async def story():
        async with journals(the_answer) as (ours, relay, theirs):
            if cut:
                relay.go_on.set()
            assert await theirs.append(entry(1, "b"))
            offers = entry(1), entry(1, "b"), entry(2, "c")
            assert await asyncio.gather(*map(ours.append, offers)) == [True, False, False]
            assert relay.stopped.is_set()
            assert await theirs.read("marked") == [entry(1)]

    run(story())


def test_an_append_that_was_pruned_before_its_read_back_is_not_called_lost(
    journals, run, monkeypatch
):
    monkeypatch.setattr("cardtable.store.postgres.journal.KEPT_SECONDS", 0)

    async def story():
        async with journals(the_answer) as (ours, relay, theirs):
            appending = asyncio.create_task(ours.append(entry(1)))
            await relay.stopped.wait()
            assert await theirs.append(entry(2))
            await theirs.prune()
            relay.go_on.set()
            with pytest.raises(StoreError, match="answer was lost"):
                await appending

    run(story())


def test_a_node_frozen_just_short_of_its_commit_does_not_hold_the_table(journals, run):
    async def story():
        async with journals(the_commit) as (ours, relay, theirs):
            appending = asyncio.create_task(ours.append(entry(1, body=b"ours")))
            await relay.stopped.wait()
            await asyncio.sleep(0.2)
            assert await theirs.append(entry(1, body=b"theirs"))
            relay.go_on.set()
            assert not await appending
            assert await ours.read("marked") == [entry(1, body=b"theirs")]

    run(story())


def test_an_append_does_not_wait_out_a_strangers_lock(journals, url, run):
    async def story():
        async with journals() as (_, _, journal):
            with psycopg.connect(url) as stranger:
                stranger.execute("LOCK cardtable.entries")
                with pytest.raises(StoreError, match="lock timeout"):
                    await journal.append(entry(1))
            assert await journal.append(entry(1))

    run(story())


def test_an_append_that_races_a_deletion_revives_nothing(journals, postgres, run):
    async def story():
        async with journals() as (ours, _, theirs):
            for number in range(150):
                assert await ours.append(entry(1, f"t{number}"))
                await asyncio.gather(
                    theirs.append(entry(2, f"t{number}")), ours.delete(f"t{number}")
                )

    run(story())
    assert postgres.sql("SELECT code FROM cardtable.entries") == []


def test_a_deletion_takes_the_entry_that_it_waited_for(journals, postgres, url, run):
    async def story():
        async with journals() as (_, _, journal):
            assert await journal.append(entry(1))
            with psycopg.connect(url) as appender:
                appender.execute("SELECT FROM cardtable.entries FOR KEY SHARE")
                appender.execute(
                    "INSERT INTO cardtable.entries VALUES ('marked', 2, 1, true, 0, '')"
                )
                deleting = asyncio.create_task(journal.delete("marked"))
                await asyncio.sleep(0.3)
            await deleting

    run(story())
    assert postgres.sql("SELECT code FROM cardtable.entries") == []


def test_entries_outlast_their_checkpoint_for_nodes_that_are_a_moment_behind(journals, run):
    async def story():
        async with journals() as (ours, _, theirs):
            assert all(await asyncio.gather(*(ours.append(entry(n)) for n in (1, 2, 3))))
            await ours.prune()
            assert (await theirs.peers.look({"marked": 1}))["marked"].entries == [
                entry(2),
                entry(3),
            ]
            assert await theirs.peers.look({"marked": 3}) == {}

    run(story())
