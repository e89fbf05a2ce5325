"""Seats a bot of your own at a live table.

`link` finds the room and speaks to it, `views` turns its messages back into the library's views,
`thinking` keeps a bot's faults from the table, and `seat` plays.
"""

from cardtable.client.link import TableError
from cardtable.client.seat import play

__all__ = ["TableError", "play"]
