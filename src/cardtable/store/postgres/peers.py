"""Nodes on PostgreSQL: their leases, who is at which table through each, and notifications.

Each node listens on a channel of its own, and is notified only of the tables that it watches. A
table whose players share a node therefore costs no NOTIFY, which would make commits take turns.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Mapping
from itertools import islice

import msgspec
import psycopg

from cardtable.store.interface import Entry, NodePresence, People, StoredTable
from cardtable.store.postgres.database import CLOCK, SETTINGS, reason
from cardtable.store.postgres.pool import Pool, as_json

# A node that has not renewed its lease for this long counts as dead.
NODE_LEASE_SECONDS = 4
# A notification holds under 8,000 bytes, and so this many codes.
_LARGEST_NOTICE = 500
_FAR_BEHIND = 50
_DEAD_NODE_KEPT_SECONDS = 300
_LISTEN_AGAIN_SECONDS = 0.5

WAKE = f"""
    SELECT pg_notify('cardtable_' || node, string_agg(code, ' ')) FROM cardtable.visits
    WHERE code = ANY(ARRAY(SELECT code FROM changed)) AND watching AND node <> %(node)b::bigint
    GROUP BY node HAVING (SELECT until FROM cardtable.nodes WHERE node = visits.node) > {CLOCK}
"""
"""Notifies the other watchers of the codes in `changed`, when the statement commits."""

_RENEW = f"""
    WITH renewed AS (
        INSERT INTO cardtable.nodes VALUES (%(node)b::bigint, {CLOCK} + %(lease)s)
        ON CONFLICT (node) DO UPDATE SET until = excluded.until
    )
    SELECT {CLOCK}, EXISTS (SELECT FROM cardtable.nodes WHERE node = %(node)b AND until > {CLOCK})
"""
_LEAVE = f"UPDATE cardtable.nodes SET until = least(until, {CLOCK}) WHERE node = %(node)b::bigint"
_TELL = f"""
    WITH changed AS (
        SELECT * FROM json_each_text(%(people)s::json) AS told (code, people)
    ), registered AS (
        INSERT INTO cardtable.nodes VALUES (%(node)b::bigint, {CLOCK}) ON CONFLICT DO NOTHING
    ), ended AS (
        DELETE FROM cardtable.visits WHERE node = %(node)b::bigint
        AND code = ANY(ARRAY(SELECT code FROM changed WHERE people IS NULL))
    ), kept AS (
        INSERT INTO cardtable.visits
        SELECT code, %(node)b, people::json -> 'watching' IS NOT NULL, people::json
        FROM changed WHERE people IS NOT NULL
        ON CONFLICT (code, node) DO UPDATE
        SET watching = excluded.watching, people = excluded.people
    )
    {WAKE}
"""
_LOOK = f"""
    WITH lapsed AS MATERIALIZED (
        SELECT * FROM cardtable.nodes WHERE until <= {CLOCK}
    ), looked AS MATERIALIZED (
        SELECT code, known::bigint,
        (SELECT coalesce(max(number), 0) FROM cardtable.entries WHERE code = asked.code) AS last,
        (
            SELECT '[' || string_agg(concat(
                '{{"node":', node, ',"people":', people,
                (SELECT ',"lapsed":' || until FROM lapsed WHERE node = visits.node), '}}'
            ), ',' ORDER BY node) || ']'
            FROM cardtable.visits WHERE code = asked.code AND node <> %(node)b::bigint
        ) AS visits
        FROM json_each_text(%(known)s::json) AS asked (code, known)
    )
    SELECT code, last, visits, news.* FROM looked LEFT JOIN LATERAL (
        SELECT number, format, checkpoint, body FROM cardtable.entries
        WHERE last > known AND code = looked.code AND number > known AND number >= CASE
            WHEN known > 0 AND last - known < {_FAR_BEHIND} THEN 0
            ELSE (
                SELECT coalesce(max(number), 0) FROM cardtable.entries
                WHERE code = looked.code AND checkpoint
            ) END
        ORDER BY number
    ) AS news ON true
    WHERE last <> known OR visits IS NOT NULL
"""
_FORGET_DEAD = f"""
    WITH dead AS (
        DELETE FROM cardtable.nodes WHERE until < {CLOCK} - {_DEAD_NODE_KEPT_SECONDS} RETURNING node
    )
    DELETE FROM cardtable.visits WHERE EXISTS (SELECT FROM dead) AND node IN (SELECT * FROM dead)
"""

_decode_presences = msgspec.json.Decoder(list[NodePresence]).decode

log = logging.getLogger(__name__)


class PostgresPeers:
    """The `Peers` of one node. Pass the database's current time as `now`."""

    def __init__(self, pool: Pool, now: float) -> None:
        self.node = secrets.randbits(53)
        self._pool = pool
        self._offset = now - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

    async def renew(self) -> bool:
        asked = time.monotonic()
        [(now, held)] = await self._pool.rows(_RENEW, node=self.node, lease=NODE_LEASE_SECONDS)
        # The database read its clock some time between our request and its answer, so the offset
        # changes only if it lies outside that window.
        self._offset = min(max(self._offset, now - time.monotonic()), now - asked)
        return bool(held)

    async def tell(self, people: Mapping[str, People | None]) -> None:
        untold = iter(people.items())
        while some := dict(islice(untold, _LARGEST_NOTICE)):
            await self._pool.rows(_TELL, node=self.node, people=as_json(some))

    async def look(self, known: Mapping[str, int]) -> dict[str, StoredTable]:
        rows = await self._pool.rows(_LOOK, node=self.node, known=as_json(known))
        stored: dict[str, StoredTable] = {}
        for code, last, presences, *entry in rows:
            if code not in stored:
                stored[code] = StoredTable(
                    last, [], _decode_presences(presences) if presences else []
                )
            if entry[0] is not None:
                stored[code].entries.append(Entry(code, *entry))
        return stored

    async def listen(self, hear: Callable[[list[str]], None]) -> None:
        outage = ""
        while True:
            try:
                connecting = psycopg.AsyncConnection.connect(self._pool.address, autocommit=True)
                async with await connecting as db:
                    await db.execute(f"{SETTINGS} LISTEN cardtable_{self.node}")
                    if outage:
                        log.warning("the database is back")
                    outage = ""
                    async for notice in db.notifies():
                        hear(notice.payload.split())
            except psycopg.Error as error:
                if outage != (outage := reason(error)):
                    log.warning("the database is away: %s", outage)
            await asyncio.sleep(_LISTEN_AGAIN_SECONDS)

    async def leave(self) -> None:
        await self._pool.rows(_LEAVE, node=self.node)

    async def forget_dead_nodes(self) -> None:
        await self._pool.rows(_FORGET_DEAD)
