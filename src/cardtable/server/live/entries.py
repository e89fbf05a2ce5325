"""Between a table and the journal's entries.

A table that cannot be read is refused, and its entries are left as they are.
"""

import logging
from collections.abc import Callable

from cardtable.store.interface import Entry, StoredTable
from cardtable.table.club_link import CLUB_WORD
from cardtable.table.facts import FORMAT, Checkpoint, Fact, decode_fact, encode_fact
from cardtable.table.kept_hand import encode_kept_hand
from cardtable.table.refusal import Refusal
from cardtable.table.results import encode_results
from cardtable.table.table import Table

log = logging.getLogger(__name__)


def entry_for(number: int, fact: Fact, table: Table) -> Entry:
    """The entry for a command's fact, with the hand and the results that it finished."""
    record = table.record
    return Entry(
        table.state.code,
        number,
        FORMAT,
        isinstance(fact, Checkpoint),
        encode_fact(fact),
        record.hand if record else None,
        encode_kept_hand(record) if record else None,
        encode_results(table.results) if table.results else None,
        f"{CLUB_WORD}:{table.state.club.code}" if table.state.club else None,
    )


def table_from(stored: StoredTable) -> Table:
    """Rebuild a table. A hand that does not replay here is void, unless another node plays it."""
    entries = stored.entries
    played = any(other.people.watching and not other.lapsed for other in stored.other_nodes)

    def restore(facts: list[Fact]) -> Table:
        if stored.last - entries[0].number != len(entries) - 1:
            raise ValueError("an entry is missing")
        return Table.restore(facts, may_void=not played)

    return _read(entries, restore)


def table_after(table: Table, entry: Entry) -> Table:
    """What an entry that another node has stored makes of the table."""
    return _read([entry], lambda facts: table.after(facts[0]))


def _read(entries: list[Entry], build: Callable[[list[Fact]], Table]) -> Table:
    """Damage can take any shape, and whatever it breaks, it is this one table's alone."""
    try:
        if all(entry.format <= FORMAT for entry in entries):
            return build([decode_fact(entry.body) for entry in entries])
    except Refusal:
        raise
    except Exception as error:
        log.error("a table's journal is damaged: %r", error)
        raise Refusal("unreadable-table", "this table's record is damaged") from None
    raise Refusal("unreadable-table", "a newer cardtable wrote this table: upgrade the room")
