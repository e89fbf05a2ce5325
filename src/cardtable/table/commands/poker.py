"""What may be asked at a poker table."""

from cardtable.games.poker import PokerHand
from cardtable.table.commands.command import AboutPlayer, Caller, Command, check_host, seated
from cardtable.table.players import Player
from cardtable.table.poker.cash_game import as_cash_game, can_rabbit, can_reveal
from cardtable.table.poker.settings import BuyIn
from cardtable.table.refusal import Refusal
from cardtable.table.seating import seat_holder
from cardtable.table.table import Table

SHOWN_SECONDS = 3


def _buy(table: Table, player: Player, chips: int) -> None:
    """Sell chips to a player, or have them wait for the host."""
    cash = as_cash_game(table.state.contest)
    stake = cash.stakes[player.seat]
    if cash.settings.rebuys == "free":
        cash.sell(player, chips, table.announce)
    elif (stake.asks, stake.wanted or cash.settings.stack) != (True, chips):
        stake.asks, stake.wanted = True, chips
        table.announce("asks-rebuy", player, chips)


class Rebuy(Command, frozen=True, tag="rebuy"):
    amount: int | None = None

    def run(self, table: Table, caller: Caller) -> None:
        player, cash = seated(table, caller), as_cash_game(table.state.contest)
        if not cash.can_rebuy(player):
            message = "you can rebuy only when you are out of chips, at a table that has rebuys"
            raise Refusal("cannot-rebuy", message)
        if self.amount is not None:
            cash.check_buy_in(self.amount)
        player.sitting_out = player.away = False
        _buy(table, player, self.amount or cash.settings.stack)


class TopUp(Command, frozen=True, tag="top-up"):
    amount: BuyIn | None = None
    """By default, all that is allowed."""

    def run(self, table: Table, caller: Caller) -> None:
        player = seated(table, caller)
        most = as_cash_game(table.state.contest).top_up_room(player)
        if not most:
            message = "a top-up is for a stack below the largest buy-in, at a table that has rebuys"
            raise Refusal("cannot-rebuy", message)
        if (self.amount or 0) > most:
            raise Refusal("bad-buy-in", f"you can add from 1 to {most} chips", least=1, most=most)
        _buy(table, player, self.amount or most)


class Approve(AboutPlayer, frozen=True, tag="approve"):
    ok: bool = True

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        player, cash = seat_holder(table, self.seat, self.player), as_cash_game(table.state.contest)
        if not cash.stakes[player.seat].asks:
            raise Refusal("not-now", f"seat {self.seat} has not asked for a rebuy")
        if self.ok:
            wanted = cash.stakes[player.seat].wanted
            cash.sell(player, wanted or cash.settings.stack, table.announce)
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


class Rabbit(Command, frozen=True, tag="rabbit"):
    hand: int | None = None

    def run(self, table: Table, caller: Caller) -> None:
        player, hand, state = seated(table, caller), table.hand, table.state
        if not as_cash_game(state.contest).settings.rabbit:
            raise Refusal("not-now", "the host has not allowed rabbit hunting")
        own = table.sees_cards(player) and self.hand in (None, state.hands)
        if not (own and hand and state.deal and can_rabbit(hand.view(player.seat))):
            raise Refusal(
                "not-now", "the rest of the board is shown once, after a hand that you played"
            )
        assert isinstance(hand, PokerHand)
        hand.rabbit()
        state.deal.reveals.append(None)
        state.shown_until = caller.now + SHOWN_SECONDS * table.settings.pace
        table.keep_record()


class CallBombPot(Command, frozen=True, tag="bomb-pot"):
    on: bool = True

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        cash = as_cash_game(table.state.contest)
        if not cash.settings.bomb_pot:
            raise Refusal("not-now", "this table has no bomb pots: set `bombPot` first")
        cash.bomb_called = self.on


COMMANDS = (Rebuy, TopUp, Approve, Give, Straddle, Choose, Reveal, Rabbit, CallBombPot)
