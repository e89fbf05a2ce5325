"""The journal in one SQLite file, for a room of one process."""

from cardtable.store.sqlite.journal import SqliteJournal

__all__ = ["SqliteJournal"]
