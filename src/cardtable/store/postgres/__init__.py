"""The journal on PostgreSQL, which any number of nodes share. It needs the extra `postgres`."""

from cardtable.store.postgres.journal import PostgresJournal

__all__ = ["PostgresJournal"]
