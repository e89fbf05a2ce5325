"""The journal, which stores every table durably.

`interface` says what the room asks of it, `sqlite` and `postgres` implement that, and `batches`
groups their writes.
"""
