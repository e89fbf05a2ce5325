import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import settings

from tests.browsers import browser, new_page  # noqa: F401
from tests.postgres import find_programs, running
from tests.room import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A room that tests share; each makes its own tables."""
    room = Server(tmp_path_factory.mktemp("room")).start()
    yield room
    room.stop()


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a room of the test's own, with any arguments, which it may kill and start again."""
    rooms = []

    def start(*arguments, **options):
        rooms.append(Server(tmp_path_factory.mktemp("room"), *arguments, **options).start())
        return rooms[-1]

    yield start
    for room in rooms:
        room.stop()


@pytest.fixture(scope="session")
def postgres(missing):
    """One PostgreSQL for each test process. A test that stops it must start it again."""
    if not (programs := find_programs()):
        missing("PostgreSQL is not installed")
    with running(programs) as cluster:
        yield cluster


@pytest.fixture
def url(postgres):
    """The URL of an empty database."""
    postgres.sql("DROP SCHEMA IF EXISTS cardtable CASCADE")
    return postgres.url


@pytest.fixture
def run():
    """`asyncio.run` on another thread, since Playwright may hold an event loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        yield lambda coroutine: thread.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data beside the checkout."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("there is no folder ../shared with the outside data")
    return folder


@pytest.fixture(scope="session")
def missing():
    """Call it when a program that a test needs is absent: a skip at home, a failure under CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip
