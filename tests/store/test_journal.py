import asyncio
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest
from msgspec.structs import astuple

from cardtable.store.interface import Entry, StoreError
from cardtable.store.postgres import PostgresJournal, database
from cardtable.store.postgres.migrate import move
from cardtable.store.sqlite import SqliteJournal
from cardtable.store.sqlite.file import MIGRATIONS, back_up, connect


def entry(number, checkpoint=False, code="a"):
    return Entry(code, number, 1, checkpoint, b"%d" % number)


def finished(number, hand, record, code="a"):
    return Entry(code, number, 1, True, b"%d" % number, hand, record)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "room.sqlite3"


on_both_stores = pytest.mark.parametrize("store", ["sqlite", "postgres"])


@pytest.fixture
def store():
    return "sqlite"


@pytest.fixture
def use(path, run, store, request):
    """Opens the journal, awaits what a function does with it, and closes it."""
    url = store == "postgres" and request.getfixturevalue("url")

    async def opened(work):
        journal = PostgresJournal(url) if url else SqliteJournal(path)
        try:
            return await work(journal)
        finally:
            await journal.close()

    return lambda work: run(opened(work))


def append_all(*entries):
    return lambda journal: asyncio.gather(*map(journal.append, entries))


@on_both_stores
def test_a_table_is_read_from_its_last_checkpoint(use):
    entries = [entry(1, True), entry(2), entry(3, True), entry(4), entry(5)]
    use(append_all(*entries, entry(1, True, code="b")))
    assert use(lambda journal: journal.read("a")) == entries[2:]
    assert use(lambda journal: journal.read("c")) == []


@on_both_stores
def test_the_first_entry_under_a_key_stands(use):
    rival = Entry("a", 1, 1, True, b"rival")
    assert use(append_all(entry(1, True), rival, entry(2))) == [True, False, True]
    assert use(lambda journal: journal.read("a"))[0] == entry(1, True)


def test_a_file_that_is_no_database_is_refused_by_name(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database " * 20)
    with pytest.raises(StoreError, match=r"notes\.txt: file is not a database"):
        SqliteJournal(path)


def test_a_newer_schema_is_refused_with_even_its_log_untouched(tmp_path, path):
    with closing(sqlite3.connect(tmp_path / "live")) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 99")
        files = [shutil.copy(tmp_path / f"live{end}", f"{path}{end}") for end in ("", "-wal")]
    before = [Path(file).read_bytes() for file in files]
    with pytest.raises(StoreError, match="version 99, is from a newer cardtable"):
        SqliteJournal(path)
    assert [Path(file).read_bytes() for file in files] == before


def test_a_file_that_crashed_before_it_had_a_log_opens(tmp_path, path, use):
    with closing(sqlite3.connect(tmp_path / "live")) as db:
        db.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE t AS SELECT zeroblob(1e6)")
        for end in ("", "-journal"):
            shutil.copy(tmp_path / f"live{end}", f"{path}{end}")
    assert use(append_all(entry(1, True))) == [True]


def test_every_commit_is_synced_through_the_drives_cache(path):
    with closing(connect(path)) as db:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["wal", 2, 1]


@pytest.mark.parametrize("version", range(1, 3))
def test_an_older_schema_is_upgraded_with_its_tables_and_hands(path, use, version):
    entries = [entry(1, True), entry(2, True), entry(3, True), entry(4), entry(1, True, "b")]
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(f"{''.join(MIGRATIONS[:version])} PRAGMA user_version = {version}")
        insert = "INSERT INTO entries (code, number, format, checkpoint, body) VALUES (?,?,?,?,?)"
        db.executemany(insert, [astuple(each)[:5] for each in entries])
        if version == 2:
            db.execute("UPDATE entries SET hand = 1, record = body WHERE code = 'a' AND number < 3")
    assert use(lambda journal: journal.read("a")) == entries[2:4]
    assert use(lambda journal: journal.read("b")) == entries[4:]
    assert use(append_all(finished(5, 2, b"new"))) == [True]
    kept = {1: b"2", 2: b"new"} if version == 2 else {2: b"new"}
    assert use(lambda journal: journal.records("a", 1, 9)) == kept
    assert use(lambda journal: journal.unused_since(time.time() - 60)) == []


def test_a_file_has_one_journal_at_a_time_by_whatever_name(tmp_path, path, use):
    async def open_another(_):
        (tmp_path / "link").symlink_to(path)
        with pytest.raises(StoreError, match="another room is using it"):
            SqliteJournal(tmp_path / "link")

    use(open_another)
    assert use(append_all(entry(1, True))) == [True]


@on_both_stores
def test_pruning_keeps_the_table_and_its_hands_and_frees_no_key(
    path, use, store, request, monkeypatch
):
    monkeypatch.setattr("cardtable.store.postgres.journal.KEPT_SECONDS", 0)
    tail = [entry(603, True), entry(604)]
    chat = [entry(number, True) for number in range(3, 603)]
    others = [entry(number, True, f"t{table}") for table in range(60) for number in (1, 2)]

    async def story(journal):
        hands = finished(1, 1, b"hidden"), finished(2, 1, b"shown")
        assert all(await append_all(*hands, *chat, *tail, *others)(journal))
        await journal.prune()
        assert await journal.read("a") == tail
        assert await journal.records("a", 1, 9) == {1: b"shown"}
        assert not await journal.append(finished(2, 1, b"stale"))

    use(story)
    if store == "postgres":
        db = psycopg.connect(request.getfixturevalue("url"), options="-c search_path=cardtable")
    else:
        db = sqlite3.connect(path)
    with closing(db):
        assert db.execute("SELECT count(*) FROM entries").fetchone() == (2 + 60,)


@on_both_stores
def test_no_number_may_be_skipped(use):
    assert use(append_all(entry(1, True), entry(3), entry(2, code="b"))) == [True, False, False]


@on_both_stores
def test_age_is_counted_from_storing(use):
    async def story(journal):
        await journal.append(finished(1, 1, b"hand"))
        for when, codes, records in ((-60, [], {1: b"hand"}), (60, ["a"], {})):
            await journal.delete_records(time.time() + when)
            assert await journal.unused_since(time.time() + when) == codes
            assert await journal.records("a", 1, 1) == records

    use(story)


@on_both_stores
def test_a_deleted_table_takes_no_late_entry_and_spares_the_others(use):
    use(append_all(finished(1, 1, b"a"), finished(1, 1, b"b", "b")))
    use(lambda journal: journal.delete("a"))
    assert use(append_all(entry(2, True), entry(2, code="b"))) == [False, True]
    assert use(lambda journal: journal.read("a")) == []
    assert use(lambda journal: journal.records("a", 1, 9)) == {}
    assert use(lambda journal: journal.records("b", 1, 9)) == {1: b"b"}


def test_loading_and_appending_take_no_more_steps_with_more_hands(use):
    async def steps(journal, code, hands):
        await append_all(*(finished(n, n, b"hand", code) for n in range(1, hands + 1)))(journal)
        taken = []
        journal._db.set_progress_handler(lambda: taken.append(1), 1)
        await journal.read(code)
        await journal.records(code, hands - 5, hands)
        await journal.append(entry(hands + 1, code=code))
        return len(taken)

    few = use(lambda journal: steps(journal, "a", 10))
    assert 0 < use(lambda journal: steps(journal, "b", 3000)) < 1.2 * few


def test_a_damaged_page_fails_only_its_own_tables_entry_in_a_batch(path, use):
    use(append_all(finished(1, 1, b"!" * 20_000), entry(1, True, "b")))
    data = bytearray(path.read_bytes())
    page = data.index(b"!" * 4092) - 4
    data[page : page + 4] = b"\x7f\xff\xff\xff"  # The link to the record's next page.
    path.write_bytes(data)

    async def story(journal):
        both = journal.append(finished(2, 1, b"again")), journal.append(entry(2, code="b"))
        return await asyncio.gather(*both, return_exceptions=True)

    damaged, sound = use(story)
    assert isinstance(damaged, StoreError)
    assert sound is True


def test_a_damaged_page_spoils_only_its_own_hand(path, use):
    use(append_all(finished(1, 1, b"a"), finished(2, 2, b"!" * 20_000), finished(3, 3, b"c")))
    data = bytearray(path.read_bytes())
    page = data.index(b"!" * 4092) - 4
    data[page : page + 4] = b"\x7f\xff\xff\xff"
    path.write_bytes(data)
    assert use(lambda journal: journal.records("a", 1, 50)) == {1: b"a", 2: b"", 3: b"c"}


@on_both_stores
def test_the_latest_hands_are_found_across_gaps(use):
    use(append_all(*(finished(n, hand, b"") for n, hand in enumerate((1, 2, 90, 300), 1))))
    assert use(lambda journal: journal.hand_numbers("a", 299, 2)) == [90, 2]


def ending(number, results, code="a"):
    return Entry(code, number, 2, True, b"%d" % number, number, b"hand", results)


def results_of(code):
    return lambda journal: journal.results(code)


@on_both_stores
def test_results_outlast_pruning_and_age_and_go_with_their_table(use, monkeypatch):
    monkeypatch.setattr("cardtable.store.postgres.journal.KEPT_SECONDS", 0)

    async def story(journal):
        entries = ending(1, b"one"), entry(2, True), ending(3, b"two"), entry(4, True)
        assert all(await append_all(*entries, ending(1, b"other", "b"))(journal))
        assert not any(await append_all(ending(4, b"late"), ending(9, b"early"))(journal))
        await journal.prune()
        await journal.delete_records(time.time() + 60)

    use(story)
    assert use(results_of("a")) == [b"one", b"two"]
    use(lambda journal: journal.delete("a"))
    assert (use(results_of("a")), use(results_of("b"))) == ([], [b"other"])


@on_both_stores
def test_an_entry_whose_results_cannot_be_stored_is_not_stored(path, use, store, request):
    use(append_all(entry(1, True)))
    in_the_way = "results (code, number, format, at, body) VALUES ('a', 2, 2, 0, 'taken')"
    if store == "postgres":
        request.getfixturevalue("postgres").sql(f"INSERT INTO cardtable.{in_the_way}")
    else:
        with closing(connect(path)) as db:
            db.execute(f"INSERT INTO {in_the_way}")
    with suppress(StoreError):
        assert use(append_all(ending(2, b"won"))) == [False]
    assert use(lambda journal: journal.read("a")) == [entry(1, True)]
    assert use(lambda journal: journal.records("a", 1, 9)) == {}


@on_both_stores
def test_the_released_schema_opens_whole_and_takes_results(path, use, store, request):
    rows = "INSERT INTO {0}entries VALUES ('a', 1, 1, true, 0, '1');"
    rows += "INSERT INTO {0}hands VALUES ('a', 1, 1, 0, 'old');"
    if store == "postgres":
        schema = "".join(database.MIGRATIONS[:2]) + "UPDATE cardtable.version SET version = 2;"
        request.getfixturevalue("postgres").sql(schema + rows.format("cardtable."))
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(f"{''.join(MIGRATIONS[:3])} {rows.format('')} PRAGMA user_version = 3")
    assert use(lambda journal: journal.read("a")) == [entry(1, True)]
    assert use(append_all(ending(2, b"won"))) == [True]
    assert use(lambda journal: journal.records("a", 1, 9)) == {1: b"old", 2: b"hand"}
    assert use(results_of("a")) == [b"won"]


def test_results_are_carried_by_a_backup_and_then_a_move(tmp_path, path, use, url, postgres):
    use(append_all(ending(1, b"one"), ending(2, b"\xfftwo")))
    back_up(path, tmp_path / "copy")
    assert move(tmp_path / "copy", url) == (1, 2)
    moved = postgres.sql("SELECT code, number, format, body FROM cardtable.results ORDER BY number")
    assert moved == [("a", 1, 2, b"one"), ("a", 2, 2, b"\xfftwo")]
