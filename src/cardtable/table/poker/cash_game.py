"""A cash game's chips: stacks, buy-ins and who owes a blind.

Stacks change only when a hand is settled, so a hand that is void has cost nobody anything.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from cardtable.core.hand import View
from cardtable.games.poker.blinds import Positions, left_of, move_blinds
from cardtable.games.poker.view import PokerView
from cardtable.history.stats import Stats, hand_stats
from cardtable.table.contest import Contest, Plan, Tell
from cardtable.table.players import Player
from cardtable.table.poker.ledger import Account, Balance, Tally
from cardtable.table.poker.mix import Mix
from cardtable.table.poker.settings import PokerSettings, is_flop_game, is_stud
from cardtable.table.refusal import Refusal
from cardtable.table.results import Kind, Outcome, Result
from cardtable.table.settings import changed

_CHEAPEST_FIRST = ("check", "stand-pat", "bring-in", "run-once", "fold")


class Stake(Struct, omit_defaults=True):
    """One seat's chips and its standing with the blinds."""

    stack: int
    bought: int
    owes: bool = False
    """Is new, or has missed a blind."""
    waits: bool = False
    """Would rather wait for the big blind than post one."""
    asks: bool = False
    """Wants the host to approve a rebuy."""
    straddles: bool = False
    owes_small: bool = False
    """With `owes`: has missed only the small blind."""
    wanted: int = 0
    """With `asks`: how many chips, if not the usual buy-in."""


class CashGame(Contest, tag="ring"):
    """A game that people join and leave as they like."""

    settings: PokerSettings
    stakes: dict[int, Stake] = {}
    gone: dict[str, tuple[int, int]] = {}
    """Format 1's `left`, by name. `upgrade` empties it."""
    positions: Positions | None = None
    button: int = -1
    mix: Mix = field(default_factory=Mix)
    posted: dict[str, Any] | None = None
    """The blinds and ante of the hand on the table."""
    game: str = ""
    """Of the last hand that was dealt."""
    left: dict[int, Balance] = {}
    """By account."""
    tallies: dict[int, Tally] = {}
    """By account. They become the result when play ends."""
    since_bomb: int = 0
    """Hands dealt since the last bomb pot."""
    bomb_called: bool = False

    def change(self, changes: dict[str, Any]) -> None:
        self.settings = changed(self.settings, changes)

    def sit(self, player: Player) -> None:
        """Buy in. Whoever replaces a bot takes its place in the order of blinds, debt and all."""
        replaced = self.stakes.get(player.seat)
        owes = replaced.owes if replaced else self.positions is not None
        chips = player.buy_in or self.settings.stack
        stake = Stake(chips, chips, owes)
        stake.owes_small = bool(replaced and replaced.owes_small)
        if not player.bot:
            self._limit_buy_in(player, stake)
        self.stakes[player.seat] = stake

    def stand(self, player: Player, *, replaced: bool) -> None:
        stake = self.stakes[player.seat] if replaced else self.stakes.pop(player.seat)
        self.mix.picks.pop(player.seat, None)
        before = self.left.get(player.account)
        if before or stake.stack != stake.bought:
            before = before or Balance(player.name, 0, 0)
            self.left[player.account] = Balance(
                player.name,
                before.bought + stake.bought,
                before.stack + stake.stack,
                busted=not player.bot and not stake.stack,
                took=stake.stack,
            )

    def end(self, players: Sequence[Player]) -> Result | None:
        tallies, self.tallies = self.tallies, {}
        outcomes = [
            Outcome(
                account=account,
                name=own.name,
                bot=own.bot,
                net=own.net,
                hands=own.hands or None,
                stats=own.stats,
            )
            for account, own in sorted(tallies.items(), key=lambda pair: -pair[1].net)
        ]
        return self._result("cash", outcomes) if outcomes else None

    def come_back(self, player: Player, *, wait: bool) -> None:
        self.stakes[player.seat].waits = wait

    def check_buy_in(self, chips: int) -> None:
        if chips not in (allowed := self.settings.buy_ins):
            message = f"a buy-in here is from {allowed[0]} to {allowed[-1]} chips"
            raise Refusal("bad-buy-in", message, least=allowed[0], most=allowed[-1])

    def top_up_room(self, player: Player) -> int:
        """How many chips a player who still has some may add."""
        stack, settings = self.stakes[player.seat].stack, self.settings
        allowed = stack and settings.rebuys != "off" and not settings.tournament
        return max(settings.buy_ins[-1] - stack, 0) if allowed else 0

    @property
    def bomb_due(self) -> bool:
        """Whether the next hand of a flop game is a bomb pot."""
        every = self.settings.bomb_every
        return bool(self.settings.bomb_pot) and (
            self.bomb_called or 0 < every <= self.since_bomb + 1
        )

    def can_rebuy(self, player: Player) -> bool:
        stake = self.stakes[player.seat]
        return not stake.stack and (self.settings.rebuys != "off" or not stake.bought)

    def sell(self, player: Player, chips: int, tell: Tell) -> None:
        """Add chips to a stack. An open hand goes on with the stacks that it was dealt."""
        stake = self.stakes[player.seat]
        stake.stack += chips
        stake.bought += chips
        stake.asks, stake.wanted = False, 0
        tell("rebuy", player, chips)

    def accounts(self, players: Sequence[Player]) -> dict[int, Account]:
        """The ledger's lines, by account. Someone who came back with their token has one line."""
        accounts = {
            account: Account(own.name, None, own.bought, own.stack, own.stack - own.bought)
            for account, own in self.left.items()
        }
        for player in players:
            stake, before = self.stakes[player.seat], self.left.get(player.account)
            bought = stake.bought + (before.bought if before else 0)
            stack = stake.stack + (before.stack if before else 0)
            accounts[player.account] = Account(
                player.name, player.seat, bought, stack, stack - bought
            )
        return accounts

    def ledger(self, players: Sequence[Player]) -> list[Account]:
        """Everyone's account, winners first."""
        return sorted(self.accounts(players).values(), key=lambda account: -account.net)

    def ready(self, players: Sequence[Player]) -> list[Player]:
        ready = [
            player
            for player in players
            if not player.sitting_out
            and (self.stakes[player.seat].stack or (player.bot and self.can_rebuy(player)))
        ]
        return ready if len(ready) > 1 else []

    def audience(self, players: Sequence[Player]) -> Sequence[Player]:
        return self.ready(players)

    def hold(self, ready: Sequence[Player]) -> float:
        return self.mix.hold(self.settings, ready)

    def plan(self, ready: Sequence[Player], tell: Tell) -> Plan:
        for player in ready:
            if not self.stakes[player.seat].stack:
                self.sell(player, self.settings.stack, tell)
        return self._plan(ready, times=1)

    def settle(self, view: View, players: Sequence[Player], tell: Tell, hand: int) -> float:
        assert isinstance(view, PokerView)
        assert view.payoffs is not None
        for seat, stake in self.stakes.items():
            stake.stack += view.payoffs[seat]
        dealt = {event.seat for event in view.events if event.type == "deal"}
        stats = hand_stats(view) if any(player.member for player in players) else {}
        for player in players:
            if player.seat in dealt:
                tally = self.tallies.setdefault(player.account, Tally(player.name, player.bot))
                tally.name, tally.hands = player.name, tally.hands + 1
                tally.net += view.payoffs[player.seat]
                if player.member:
                    tally.stats = tally.stats or Stats()
                    tally.stats.add(stats[player.seat])
        return _rest(view, company=sum(not player.bot for player in players) > 1)

    def absent_action(self, view: View, *, leaving: bool) -> str:
        if leaving and "fold" in view.legal:
            return "fold"
        return next(action for action in _CHEAPEST_FIRST if action in view.legal)

    def seat_fields(self, player: Player) -> dict[str, Any]:
        stake = self.stakes[player.seat]
        return {
            "waiting": stake.owes,
            "asksRebuy": stake.asks,
            "asksFor": (stake.wanted or self.settings.stack) if stake.asks else None,
            "straddles": stake.straddles,
        }

    def own_fields(self, player: Player | None, view: View | None) -> dict[str, Any]:
        return {
            "canRebuy": bool(player and self.can_rebuy(player)),
            "canReveal": can_reveal(view),
            "canRabbit": self.settings.rabbit and can_rabbit(view),
            "topUp": self.top_up_room(player) if player else 0,
        }

    def table_fields(
        self, view: View | None, in_play: Sequence[int], players: Sequence[Player]
    ) -> dict[str, Any]:
        settings = self.settings
        stacks = [self.stakes[s].stack if s in self.stakes else 0 for s in range(settings.seats)]
        fields = {
            "stacks": stacks,
            "stakes": self.posted or {"blinds": settings.blinds, "ante": settings.ante},
            "mix": self.mix.fields(settings, self.ready(players)) if settings.mix else None,
            "tournament": None,
            "bombNext": self.bomb_due,
        }
        if not isinstance(view, PokerView):
            return fields | {"bets": [0] * settings.seats, "pot": 0}
        for seat in in_play:
            stacks[seat] = view.stacks[seat]
        return fields

    def _limit_buy_in(self, player: Player, stake: Stake) -> None:
        """Where rebuys are not free, leaving and sitting down again must not be one.

        Whoever comes back with their token has the chips that they left with.
        The table cannot tell a busted player in a new browser from a newcomer, so the host does.
        """
        if self.settings.rebuys == "free":
            return
        before = self.left.get(player.account)
        broke = any(own.bought and not own.stack for own in self.stakes.values())
        if before and before.took:
            stake.stack = stake.bought = before.took
        elif broke or any(own.busted for own in self.left.values()):
            stake.wanted, stake.stack, stake.bought, stake.asks = stake.stack, 0, 0, True

    def _result(self, kind: Kind, players: list[Outcome], *, finished: bool = True) -> Result:
        settings = self.settings
        games = settings.games if settings.mix else ()
        return Result(
            kind=kind,
            game=self.game or settings.game,
            games=games,
            players=players,
            finished=finished,
            chip=settings.chip,
        )

    def _plan(self, ready: Sequence[Player], times: int) -> Plan:
        settings = self.settings
        self.game = game = self.mix.next_hand(settings, ready)
        options = settings.stakes_of(game, times)
        ante = options.get("ante", options.get("big_blind_ante"))
        self.posted = {"blinds": [b * times for b in settings.blinds], "ante": ante}
        dealt = frozenset(player.seat for player in ready)
        if self.bomb_due and is_flop_game(game):
            return self._plan_bomb_pot(game, dealt)
        self.since_bomb += 1
        if is_stud(game):
            self.button = left_of(self.button, dealt)
        else:
            dealt, blinds = self._move_blinds(dealt, straddles=options["limit"] != "fixed")
            options |= blinds
        if settings.run_twice and is_flop_game(game):
            options["run_twice"] = True
        for seat in dealt:
            stake = self.stakes[seat]
            stake.owes = stake.owes_small = stake.waits = False
        stacks = [self.stakes[s].stack if s in dealt else None for s in range(settings.seats)]
        return Plan(game, options | {"stacks": stacks, "button": self.button}, dealt)

    def _plan_bomb_pot(self, game: str, dealt: frozenset[int]) -> Plan:
        """The button and the blinds stay where they are, so that nobody skips a blind."""
        settings, self.since_bomb, self.bomb_called = self.settings, 0, False
        self.posted = {"blinds": settings.blinds, "ante": settings.bomb_pot, "bombPot": True}
        options = {
            "stacks": [self.stakes[s].stack if s in dealt else None for s in range(settings.seats)],
            "button": self.button if self.button >= 0 else max(dealt),
            "limit": settings.limit_of(game),
            "blinds": list(settings.blinds),
            "bomb_pot": settings.bomb_pot,
            "boards": settings.bomb_boards,
            "run_twice": settings.run_twice,
        }
        return Plan(game, options, dealt)

    def _move_blinds(
        self, ready: frozenset[int], *, straddles: bool
    ) -> tuple[frozenset[int], dict[str, Any]]:
        stakes = self.stakes
        owing = {seat for seat, stake in stakes.items() if stake.owes}
        waiting = {seat for seat, stake in stakes.items() if stake.waits}
        small, ante = self.settings.blinds[0], self.settings.ante
        last_big = self.positions and self.positions.big
        lineup = move_blinds(self.settings.seats, self.positions, ready, owing, waiting)
        self.positions = at = lineup.positions
        self.button = at.button
        for seat in lineup.missed & stakes.keys():
            stake = stakes[seat]
            # Only the seat that had the last big blind can miss the small one alone.
            stake.owes_small = seat == last_big and (stake.owes_small or not stake.owes)
            stake.owes = True
        dead = sorted(seat for seat in lineup.posts if stakes[seat].owes_small)
        options: dict[str, Any] = {
            "blind_seats": [at.small if at.small in lineup.dealt else None, at.big],
            "posts": sorted(lineup.posts.difference(dead)),
        }
        # A seat that this would leave with no chips could win nothing, so it is let off.
        if dead := [seat for seat in dead if 0 < small < stakes[seat].stack - ante]:
            options["dead_blinds"] = dead
        first = left_of(at.big, lineup.dealt)
        may = straddles and self.settings.straddles and first not in {at.small, *lineup.posts}
        if may and stakes[first].straddles:
            options["straddle"] = first
        return lineup.dealt, options


def as_cash_game(contest: Contest) -> CashGame:
    """The contest, if it is poker."""
    if not isinstance(contest, CashGame):
        raise Refusal("not-now", "that is for poker tables")
    return contest


def can_reveal(view: View | None) -> bool:
    """Whether this seat's hand is over and its cards are not yet on the table."""
    if not isinstance(view, PokerView) or view.seat is None or view.payoffs is None:
        return False
    return bool(view.cards) and view.hands[view.seat] != view.cards


def can_rabbit(view: View | None) -> bool:
    """Whether this seat's hand has ended with cards of the board still to come."""
    if not isinstance(view, PokerView) or view.seat is None or view.payoffs is None:
        return False
    hunted = any(event.type == "rabbit" for event in view.events)
    return is_flop_game(view.game) and len(view.board) < 5 and not hunted


def _rest(view: PokerView, *, company: bool) -> float:
    """Seconds to leave a finished hand on the table: enough to watch it out and read it.

    In the `company` of other people, a player also needs time to decide to show their cards.
    """
    types = [event.type for event in view.events]
    if "show" not in types:
        return 5 if company else 3
    after = view.events[types.index("show") :]
    cards_each = sum(len(e.cards) for e in after if e.type == "deal") // sum(view.in_hand)
    run_out = sum(event.type == "board" for event in after) + cards_each
    results = len({(award.pot, award.half, award.run) for award in view.awards})
    return 6 + 1.2 * run_out + 1.5 * (results - 1)
