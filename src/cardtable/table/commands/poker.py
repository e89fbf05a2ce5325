"""What may be asked at a poker table."""

from cardtable.games.poker import PokerHand
from cardtable.table.commands.command import AboutPlayer, Caller, Command, check_host, seated
from cardtable.table.poker.cash_game import as_cash_game, can_reveal
from cardtable.table.poker.settings import BuyIn
from cardtable.table.refusal import Refusal
from cardtable.table.seating import seat_holder
from cardtable.table.table import Table

SHOWN_SECONDS = 3


class Rebuy(Command, frozen=True, tag="rebuy"):
    def run(self, table: Table, caller: Caller) -> None:
        player, cash = seated(table, caller), as_cash_game(table.state.contest)
        if not cash.can_rebuy(player):
            message = "you can rebuy only when you are out of chips, at a table that has rebuys"
            raise Refusal("cannot-rebuy", message)
        player.sitting_out = player.away = False
        stake = cash.stakes[player.seat]
        if cash.settings.rebuys == "free":
            cash.sell(player, cash.settings.stack, table.announce)
        elif not stake.asks:
            stake.asks = True
            table.announce("asks-rebuy", player, cash.settings.stack)


class Approve(AboutPlayer, frozen=True, tag="approve"):
    ok: bool = True

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        player, cash = seat_holder(table, self.seat, self.player), as_cash_game(table.state.contest)
        if not cash.stakes[player.seat].asks:
            raise Refusal("not-now", f"seat {self.seat} has not asked for a rebuy")
        if self.ok:
            cash.sell(player, cash.settings.stack, table.announce)
        else:
            cash.stakes[player.seat].asks = False
            table.announce("rebuy-refused", player)


class Give(AboutPlayer, frozen=True, kw_only=True, tag="give"):
    amount: BuyIn

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        cash = as_cash_game(table.state.contest)
        cash.sell(seat_holder(table, self.seat, self.player), self.amount, table.announce)


class Straddle(Command, frozen=True, tag="straddle"):
    on: bool = True

    def run(self, table: Table, caller: Caller) -> None:
        player, cash = seated(table, caller), as_cash_game(table.state.contest)
        if self.on and not cash.settings.straddles:
            raise Refusal("not-now", "this table has no straddles")
        cash.stakes[player.seat].straddles = self.on


class Choose(Command, frozen=True, tag="choose"):
    game: str

    def run(self, table: Table, caller: Caller) -> None:
        player, cash = seated(table, caller), as_cash_game(table.state.contest)
        if cash.settings.mix != "choice":
            raise Refusal("not-now", "this table does not play dealer's choice")
        if self.game not in cash.settings.games:
            raise Refusal("bad-request", f"choose a game from {', '.join(cash.settings.games)}")
        cash.mix.picks[player.seat] = self.game


class Reveal(Command, frozen=True, tag="reveal"):
    hand: int | None = None
    """The hand that is meant, so that a late request never shows the next one's cards."""

    def run(self, table: Table, caller: Caller) -> None:
        player, hand, state = seated(table, caller), table.hand, table.state
        own = isinstance(hand, PokerHand) and table.sees_cards(player)
        own = own and self.hand in (None, state.hands)
        if not (own and hand and state.deal and can_reveal(hand.view(player.seat))):
            raise Refusal("not-now", "cards can be shown once, between a hand's end and the next")
        assert isinstance(hand, PokerHand)
        hand.reveal(player.seat)
        state.deal.reveals.append(player.seat)
        # Long enough for the others to look.
        state.shown_until = caller.now + SHOWN_SECONDS * table.settings.pace
        table.keep_record()


COMMANDS = (Rebuy, Approve, Give, Straddle, Choose, Reveal)
