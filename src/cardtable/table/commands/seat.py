"""What any player may ask, in any game."""

from cardtable.table import bot_cover, play, seating
from cardtable.table.commands.command import Caller, Command, holder, seat_of, seated
from cardtable.table.facts import News
from cardtable.table.players import plain_text
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table

BANK_DRAW_SECONDS = 30
LONGEST_CHAT = 300
CHAT_KEPT = 30


class SitOut(Command, frozen=True, tag="sit-out"):
    def run(self, table: Table, caller: Caller) -> None:
        player = seated(table, caller)
        if not player.sitting_out:
            player.sitting_out = True
            player.away |= table.state.contest.covers
            table.announce("sat-out", player)


class SitIn(Command, frozen=True, tag="sit-in"):
    wait: bool = False

    def run(self, table: Table, caller: Caller) -> None:
        player = seated(table, caller)
        table.state.contest.come_back(player, wait=self.wait)
        bot_cover.hand_back(table, player.id, caller.now)
        if player.sitting_out:
            if player.away and player is table.to_act:
                table.state.since = caller.now
            player.sitting_out = player.away = False
            table.announce("sat-in", player)


class Leave(Command, frozen=True, tag="leave"):
    def run(self, table: Table, caller: Caller) -> None:
        seating.leave(table, seat_of(table, caller.token))


class TimeBank(Command, frozen=True, tag="time-bank"):
    def run(self, table: Table, caller: Caller) -> None:
        player = seated(table, caller)
        if player is not table.to_act:
            raise Refusal("not-your-turn", "it is not your turn")
        seconds = min(BANK_DRAW_SECONDS, table.time_bank(player))
        if not seconds or play.deadline(table) is None:
            raise Refusal("no-time-bank", "your time bank is empty, or no clock is running")
        player.bank_used += seconds
        table.state.extra += seconds
        table.announce("time-bank", player, seconds)


class Chat(Command, frozen=True, tag="chat"):
    text: str

    def run(self, table: Table, caller: Caller) -> None:
        state, text = table.state, plain_text(self.text)
        player = holder(table, caller.token)
        if not 0 < len(text) <= LONGEST_CHAT:
            message = f"a message needs 1 to {LONGEST_CHAT} visible characters"
            raise Refusal("bad-chat", message, most=LONGEST_CHAT)
        line = (
            News("chat", player.seat, player.name, 0, text) if player else News("chat", text=text)
        )
        state.chat = [*state.chat[1 - CHAT_KEPT :], line]
        state.chat_count += 1


COMMANDS = (SitOut, SitIn, Leave, TimeBank, Chat)
