"""A player's avatar, and their quick reactions."""

from cardtable.table.commands.command import Caller, Command, seat_of, seated
from cardtable.table.emoji import AVATARS, REACTIONS
from cardtable.table.facts import News
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


class ChooseAvatar(Command, frozen=True, tag="avatar"):
    emoji: str

    def run(self, table: Table, caller: Caller) -> None:
        seat_of(table, caller.token).avatar = _one_of(AVATARS, self.emoji)


class React(Command, frozen=True, tag="react"):
    emoji: str

    def run(self, table: Table, caller: Caller) -> None:
        player, emoji = seated(table, caller), _one_of(REACTIONS, self.emoji)
        table.add_news(News("reaction", player.seat, player.name, text=emoji))


def _one_of(offered: tuple[str, ...], emoji: str) -> str:
    if emoji not in offered:
        raise Refusal("bad-request", f"emoji must be one of {' '.join(offered)}")
    return emoji


COMMANDS = (ChooseAvatar, React)
