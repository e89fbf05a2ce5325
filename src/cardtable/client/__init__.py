"""Seats a bot of your own at a live table.

Call `play` with the table's link and your bot.

Inside the package, `link` talks to the room, `views` turns its messages back into the library's
views, `bot_calls` keeps a bot's faults from the table, and `seat` plays.
"""

from cardtable.client.link import TableError
from cardtable.client.seat import play

__all__ = ["TableError", "play"]
