import asyncio
import sqlite3

import pytest

from cardtable.store.journal import Entry, StoreError
from cardtable.store.sqlite import SqliteJournal


def entry(number, checkpoint=False, code="a"):
    return Entry(code, number, 1, checkpoint, b"%d" % number)


@pytest.fixture
def use(tmp_path, run):
    """Opens the journal, awaits what a function does with it, and closes it."""

    async def opened(work):
        journal = SqliteJournal(tmp_path / "room.sqlite3")
        try:
            return await work(journal)
        finally:
            await journal.close()

    return lambda work: run(opened(work))


def append_all(*entries):
    return lambda journal: asyncio.gather(*map(journal.append, entries))


def test_a_table_is_read_from_its_last_checkpoint(use):
    entries = [entry(1, True), entry(2), entry(3, True), entry(4), entry(5)]
    use(append_all(*entries, entry(1, True, code="b")))
    assert use(lambda journal: journal.read("a")) == entries[2:]
    assert use(lambda journal: journal.read("a", after=4)) == entries[4:]
    assert use(lambda journal: journal.read("c")) == []


def test_the_first_entry_under_a_key_stands(use):
    rival = Entry("a", 1, 1, True, b"rival")
    assert use(append_all(entry(1, True), rival, entry(2))) == [True, False, True]
    assert use(lambda journal: journal.read("a"))[0] == entry(1, True)


def test_a_file_that_is_no_database_is_refused_by_name(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database " * 20)
    with pytest.raises(StoreError, match=r"notes\.txt: file is not a database"):
        SqliteJournal(path)


def test_a_newer_schema_is_refused_untouched(tmp_path):
    path = tmp_path / "room.sqlite3"
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer cardtable"):
        SqliteJournal(path)
    assert path.read_bytes() == before
