"""Commitments and nonces, which a table stores together."""

import asyncio

import pytest

from cardtable.core.commitments import nonce_commitment
from cardtable.server.live import gathering
from cardtable.server.room import Address, Room
from cardtable.store.sqlite import SqliteJournal
from cardtable.table import play, seating
from cardtable.table.commands import Caller, read_command
from cardtable.table.refusal import Refusal

NONCES = {"Ada": "a" * 64, "Bo": "b" * 64}


@pytest.fixture
def at_a_table(tmp_path, run, monkeypatch):
    """Ada and Bo each have a socket, and a gathering never runs out of time by itself."""
    monkeypatch.setattr(gathering, "GATHER_SECONDS", 600)

    async def main(scenario):
        room = Room(SqliteJournal(tmp_path / "room.sqlite3"), Address("", "computer"))
        live = await room.table((await room.open_table({"game": "holdem"}))[0])
        for name in NONCES:
            person = await live.run(lambda table, _, n=name: seating.seat_person(table, n, n))
            await live.hear_from(person)
            live.presence.sockets[person.id] = 1
        try:
            async with asyncio.timeout(30):
                await scenario(live)
        finally:
            await room.close()

    return lambda scenario: run(main(scenario))


def step(name, **body):
    return lambda table, now: read_command({"hand": 1} | body).run(table, Caller(name, "", now))


def commitment(live, name):
    return step(name, type="commit", commitment=nonce_commitment(live.code, 1, NONCES[name]))


def test_a_refusal_goes_to_its_sender_alone(at_a_table):
    async def scenario(live):
        steps = commitment(live, "Ada"), step("Bo", type="nonce", nonce=NONCES["Bo"])
        answers = await asyncio.gather(*map(live.run_gathered, steps), return_exceptions=True)
        assert [type(answer) for answer in answers] == [type(None), Refusal]

    at_a_table(scenario)


def test_a_deal_takes_in_a_nonce_that_is_still_waiting_for_others(at_a_table):
    async def scenario(live):
        await live.run(commitment(live, "Ada"))
        await live.run(lambda table, now: play.start(table, None, "seed", now))
        await live.run_gathered(step("Ada", type="nonce", nonce=NONCES["Ada"]))
        while not live.table.hand:
            await asyncio.sleep(0.01)
        assert NONCES["Ada"] in repr(live.table.state.deal)

    at_a_table(scenario)
