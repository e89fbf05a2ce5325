"""The journal on PostgreSQL. Nodes do not coordinate writes: the first to store a key wins."""

import secrets
import time
from itertools import islice

from cardtable.store.batches import Batches
from cardtable.store.interface import Entry, StoreError
from cardtable.store.postgres.database import CLOCK, address_of, check_sessions, connect, upgrade
from cardtable.store.postgres.peers import WAKE, PostgresPeers
from cardtable.store.postgres.pool import Pool, Unanswered, as_json

# No entry is pruned until it is this old, because other nodes show each entry to their sockets, and
# a node may need to read back its own.
KEPT_SECONDS = 10
# Upkeep goes in steps of at most this many rows or tables, to keep within the deadline.
_ROWS = 1000
_TABLES = 250

# A table's offered entries are stored as far as they follow its last entry without a gap. That last
# entry is locked, because pruning or deleting it would free a key that this statement saw as taken.
# Sorting keeps two nodes' batches from waiting for each other.
_APPEND = f"""
    WITH offered AS (
        SELECT * FROM json_to_recordset(%(entries)s::json) AS (
            code text, number bigint, format integer, checkpoint boolean, body text,
            hand bigint, record text, results text, club text
        )
    ), ranked AS (
        SELECT *, last + row_number() OVER (PARTITION BY code ORDER BY number) AS due
        FROM offered, LATERAL (
            SELECT coalesce(max(number), 0) AS last FROM cardtable.entries WHERE code = offered.code
        ) AS kept WHERE number > last AND (last = 0 OR EXISTS (
            SELECT FROM cardtable.entries WHERE code = offered.code AND number = last
            FOR KEY SHARE SKIP LOCKED
        ))
    ), changed AS (
        INSERT INTO cardtable.entries (code, number, format, checkpoint, body, attempt)
        SELECT code, number, format, checkpoint, decode(body, 'base64'), %(attempt)b::bigint
        FROM ranked WHERE number = due ORDER BY code, number
        ON CONFLICT DO NOTHING RETURNING code, number
    ), recorded AS (
        INSERT INTO cardtable.hands (code, hand, format, record)
        SELECT DISTINCT ON (code, hand) code, hand, format, decode(record, 'base64')
        FROM offered JOIN changed USING (code, number) WHERE hand IS NOT NULL
        ORDER BY code, hand, number DESC
        ON CONFLICT (code, hand) DO UPDATE
        SET format = excluded.format, at = excluded.at, record = excluded.record
    ), booked AS (
        INSERT INTO cardtable.results (code, number, format, club, body)
        SELECT code, number, format, club, decode(results, 'base64')
        FROM offered JOIN changed USING (code, number) WHERE results IS NOT NULL
    ), woken AS ({WAKE})
    SELECT code, number, true FROM changed WHERE (SELECT count(*) FROM woken) >= 0
"""
# Whether each key is this attempt's; NULL where it has been pruned, so that nobody can tell.
_READ_BACK = """
    SELECT code, number, (
        SELECT CASE WHEN number = offer.number
            THEN attempt IS NOT DISTINCT FROM %(attempt)b::bigint END
        FROM cardtable.entries WHERE code = offer.code AND number >= offer.number
        ORDER BY number LIMIT 1
    )
    FROM json_to_recordset(%(entries)s::json) AS offer (code text, number bigint)
    WHERE EXISTS (SELECT FROM cardtable.entries WHERE code = offer.code AND number >= offer.number)
"""
_RECORDS = """
    SELECT hand, record FROM cardtable.hands
    WHERE code = %(code)s AND hand BETWEEN %(first)s AND %(last)s ORDER BY hand
"""
_HAND_NUMBERS = """
    SELECT hand FROM cardtable.hands
    WHERE code = %(code)s AND hand <= %(last)s ORDER BY hand DESC LIMIT %(most)s
"""
_RESULTS = "SELECT body FROM cardtable.results WHERE code = %(code)s ORDER BY number"
_CLUB_RESULTS = """
    SELECT code, number, body FROM cardtable.results
    WHERE club = %(club)s ORDER BY at DESC LIMIT %(most)s
"""
_COUNT_CLUB_RESULTS = "SELECT count(*) FROM cardtable.results WHERE club = %(club)s"
_PROBE = """
    WITH locked AS (DELETE FROM cardtable.entries WHERE false)
    UPDATE cardtable.version SET version = version WHERE %(really)s
"""
_PRUNE = f"""
    DELETE FROM cardtable.entries
    WHERE code = ANY(ARRAY(SELECT jsonb_object_keys(%(bases)s::jsonb)))
    AND number < (%(bases)s::jsonb -> code)::bigint AND at <= {CLOCK} - %(kept)s
"""
_LAST_USED = f"""
    SELECT code, max(at) FROM cardtable.entries WHERE code > %(after)s
    GROUP BY code ORDER BY code LIMIT {_TABLES}
"""
_EXPIRE = f"""
    DELETE FROM cardtable.hands WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM cardtable.hands WHERE at < ceil(%(before)s)::bigint
        LIMIT {_ROWS} FOR UPDATE SKIP LOCKED
    )) RETURNING true
"""
_DELETE = f"WITH changed AS (SELECT * FROM cardtable.erase(%(code)s) AS code) {WAKE}"

_Key = tuple[str, int]


class PostgresJournal:
    """The `Journal` in the PostgreSQL database at `url`.

    It connects at once, so that a host hears of a bad database before the room opens.
    """

    def __init__(self, url: str) -> None:
        address = address_of(url)
        check_sessions(address)
        with connect(address) as db:
            now = upgrade(db)
        self._pool = Pool(address)
        self.peers = PostgresPeers(self._pool, now)
        self._batches = Batches(self._write)
        self._unpruned: dict[str, tuple[int, float]] = {}
        """The last checkpoint of each table that may have entries before it, and when it came."""
        self._failing = False

    async def append(self, entry: Entry) -> bool:
        stored = await self._batches.append(entry)
        if stored and entry.checkpoint:
            self._unpruned[entry.code] = entry.number, time.monotonic()
        return stored

    async def read(self, code: str) -> list[Entry]:
        stored = (await self.peers.look({code: 0})).get(code)
        return stored.entries if stored else []

    async def records(self, code: str, first: int, last: int) -> dict[int, bytes]:
        return dict(await self._pool.rows(_RECORDS, code=code, first=first, last=last))

    async def hand_numbers(self, code: str, last: int, most: int) -> list[int]:
        rows = await self._pool.rows(_HAND_NUMBERS, code=code, last=last, most=most)
        return [hand for (hand,) in rows]

    async def results(self, code: str) -> list[bytes]:
        return [body for (body,) in await self._pool.rows(_RESULTS, code=code)]

    async def club_results(self, club: str, most: int) -> list[tuple[str, int, bytes]]:
        rows = await self._pool.rows(_CLUB_RESULTS, club=club, most=most)
        return [(code, number, body) for code, number, body in rows]

    async def count_club_results(self, club: str) -> int:
        [(count,)] = await self._pool.rows(_COUNT_CLUB_RESULTS, club=club)
        return int(count)

    async def check(self) -> None:
        # Taking the lock costs nothing. After a failure, only a real write shows that it is over.
        await self._pool.rows(_PROBE, really=self._failing)
        self._failing = False

    async def prune(self) -> None:
        await self._pool.end_stuck_sessions()
        await self.peers.forget_dead_nodes()
        due, old = iter(self._unpruned.copy().items()), time.monotonic() - KEPT_SECONDS
        while some := dict(islice(due, _TABLES)):
            bases = as_json({code: number for code, (number, _) in some.items()})
            await self._pool.rows(_PRUNE, bases=bases, kept=KEPT_SECONDS)
            for code, (_, stored) in some.items():
                if stored <= old and self._unpruned.get(code) == some[code]:
                    del self._unpruned[code]

    async def unused_since(self, when: float) -> list[str]:
        codes, after = [], ""
        while rows := await self._pool.rows(_LAST_USED, after=after):
            codes += [code for code, at in rows if at < when]
            after = rows[-1][0]
        return codes

    async def delete_records(self, before: float) -> None:
        while len(await self._pool.rows(_EXPIRE, before=before)) == _ROWS:
            pass

    async def delete(self, code: str) -> None:
        await self._pool.rows(_DELETE, code=code, node=self.peers.node)

    async def close(self) -> None:
        await self._batches.drain()
        await self._pool.close()

    async def _write(self, entries: list[Entry]) -> list[bool | StoreError]:
        firsts = {(entry.code, entry.number): entry for entry in reversed(entries)}
        try:
            fates = await self._offer(list(firsts.values()))
        except StoreError as error:
            self._failing = True
            return [StoreError(str(error)) for _ in entries]
        self._failing = False
        outcomes = (fates.pop((entry.code, entry.number), False) for entry in entries)
        unknown = "the database's answer was lost"
        return [StoreError(unknown) if stored is None else stored for stored in outcomes]

    async def _offer(self, entries: list[Entry]) -> dict[_Key, bool | None]:
        """Whether each key is now ours, or `None` if that is unknown. Some lost keys are absent."""
        attempt = secrets.randbits(63)
        values = {"entries": as_json(entries), "attempt": attempt, "node": self.peers.node}
        try:
            rows = await self._pool.rows_once(_APPEND, **values)
        except Unanswered:
            # The first try may still be running. A second try waits for it, so that reading back
            # afterwards gives the final outcome.
            await self._pool.rows_once(_APPEND, **values)
            rows = await self._pool.rows(_READ_BACK, **values)
        return {(code, number): stored for code, number, stored in rows}
