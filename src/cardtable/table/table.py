"""A table: its stored state, and the hand that this state stands for."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, cast

import msgspec
from msgspec.structs import replace

from cardtable.bots.levels import has_policy
from cardtable.core.cards import Card
from cardtable.core.hand import Game, Hand, RevealingHand
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import GAMES, find_game, new_hand
from cardtable.table.contest_kinds import new_contest
from cardtable.table.facts import FORMAT, Checkpoint, Deal, Fact, Move, News
from cardtable.table.kept_hand import KeptHand, record_of
from cardtable.table.players import EndedToken, Ending, Player
from cardtable.table.refusal import Refusal
from cardtable.table.results import Result
from cardtable.table.seed_mix import SeedMix
from cardtable.table.settings import Settings
from cardtable.table.upgrade import upgrade

NEWS_KEPT = 12
ENDED_TOKENS_KEPT = 20
LONG_TURN_SECONDS = 60
"""With the turn clock off, a turn uses at most this much of a level."""

_pack = msgspec.msgpack.Encoder().encode
_unpack = msgspec.msgpack.Decoder(Checkpoint).decode


def deck_of(deal: Deal) -> list[Card]:
    return shuffled_deck(deal.seed, deal.number)


def hand_of(deal: Deal) -> Hand:
    """Deal the cards and play the actions so far."""
    hand = new_hand(deal.game, deck=deck_of(deal), **deal.options)
    for action in deal.actions:
        hand.apply(action)
    for seat in deal.reveals:
        if seat is None:
            cast("RevealingHand", hand).rabbit()
        else:
            cast("RevealingHand", hand).reveal(seat)
    return hand


class Table:
    """Commands change a `copy`; `fact` then says what the journal must store for it."""

    __slots__ = ("_move", "hand", "record", "results", "state")

    def __init__(self, state: Checkpoint, hand: Hand | None = None) -> None:
        self.state = state
        self.hand = hand
        self.record: KeptHand | None = None
        """The hand that this copy's command finished, to be kept beside its fact."""
        self.results: list[Result] = []
        """The results to be stored beside this copy's fact."""
        self._move: Move | None = None

    @classmethod
    def open(cls, code: str, host: str, settings: Mapping[str, Any], secret: str = "") -> Self:
        """A new table, from a host's unchecked settings. `secret` is for its first deal."""
        return cls(
            Checkpoint(code, host, new_contest(settings), draw=SeedMix(secret), format=FORMAT)
        )

    @classmethod
    def restore(cls, facts: Iterable[Fact], *, may_void: bool = True) -> Self:
        """The table after `facts`, which start with a checkpoint.

        An open hand that no longer replays is void, or else a `ValueError`. Its chips had never
        left the stacks.
        """
        table = None
        for fact in facts:
            if isinstance(fact, Checkpoint):
                table = cls(fact)
            elif table:
                table._record(fact)
        if table is None:
            raise ValueError("a table's facts must start with a checkpoint")
        if (game := table.settings.game) not in GAMES:
            message = f"this table plays {game}, which the room lacks: serve it with --plugin"
            raise Refusal("unreadable-table", message)
        table._upgrade()
        if deal := table.state.deal:
            try:
                table.hand = hand_of(deal)
                if (table.hand.to_act is None) != deal.over:
                    raise ValueError("the hand ends elsewhere than it did")
            except ValueError:
                if not may_void:
                    raise
                table.hand = table.state.deal = None
                table.state.rest = 0
                if not deal.over:
                    table.announce("void")
        return table

    def copy(self) -> "Table":
        """A table that a command may change."""
        return Table(_unpack(_pack(self.state)), self.hand.copy() if self.hand else None)

    def after(self, fact: Fact) -> "Table":
        """The table that the next fact makes of this one. Raises `ValueError` if it cannot."""
        if isinstance(fact, Checkpoint):
            return Table.restore([fact], may_void=False)
        if self.hand is None:
            raise ValueError("a move needs an open hand")
        table = self.copy()
        table.play(fact, alone=False)
        return table

    def fact(self, original: "Table") -> Fact | None:
        """What turned `original` into this copy of it, or `None` if nothing did."""
        if self._move or self.state == original.state:
            return self._move
        self.results, self.state.unstored = self.state.unstored, []
        return self.state

    @property
    def settings(self) -> Settings:
        return self.state.contest.settings

    @property
    def game(self) -> Game:
        """The game of the hand on the table, or of the first one to come."""
        return find_game(self.state.deal.game if self.state.deal else self.settings.game)

    @property
    def to_act(self) -> Player | None:
        seat = self.hand.to_act if self.hand else None
        return None if seat is None else self.player_at(seat)

    @property
    def people(self) -> list[Player]:
        """Those who hold a seat's token, seated or queued."""
        return [player for player in self.state.players + self.state.queue if player.token]

    @property
    def gives_proofs(self) -> bool:
        """Whether deals can be checked. That takes a secret seed and a known order of dealing."""
        return not self.settings.shared_seed and find_game(self.settings.game).provable

    def follow_seats(self) -> None:
        """Bring the seed mix up to date with people who have left or moved."""
        self.state.draw = self.state.draw.among(self.people)

    def player_at(self, seat: int) -> Player | None:
        return next((player for player in self.state.players if player.seat == seat), None)

    def person(self, token: str) -> Player | None:
        """The holder of the token with this digest, seated or queued."""
        for player in self.state.players + self.state.queue:
            if player.token == token:
                return player
        return None

    def was_dealt_in(self, player: Player) -> bool:
        """Whether the hand on the table, open or over, is this player's own."""
        deal = self.state.deal
        return deal is not None and deal.players.get(player.seat) == player.id

    def is_blindfolded(self, player: Player) -> bool:
        """Whether a member's own cards in the hand on the table are kept from them."""
        club = self.state.club
        return club is not None and club.hides(player.member, self.state.hands)

    def moves_for(self, player: Player) -> bool:
        """Whether the table makes this person's moves."""
        return player.away or player.leaving or self.is_blindfolded(player)

    def sees_cards(self, player: Player) -> bool:
        """Whether the player is shown the hand on the table from their seat."""
        return self.was_dealt_in(player) and not self.is_blindfolded(player)

    def is_in_play(self, player: Player) -> bool:
        """Whether the player was dealt into a hand that is still open."""
        return self.was_dealt_in(player) and self.to_act is not None

    def play(self, move: Move, *, alone: bool) -> None:
        """Make a move. `alone` promises that the command changes nothing else."""
        assert self.hand is not None
        self.hand.apply(move.action)
        self._record(move)
        if alone and self.hand.to_act is not None:
            self._move = move

    def gives_hints(self, player: Player | None) -> bool:
        """Whether the player is alone with bots, so that a hint is unfair to nobody."""
        people = [p for p in self.state.players + self.state.queue if not p.bot]
        return has_policy(self.game) and people == [player]

    @property
    def turn_seconds(self) -> float:
        """The turn clock of the open hand; 0 is off."""
        kept = self.state.deal.turn_seconds if self.state.deal else None
        return self.settings.turn_seconds if kept is None else kept

    def is_host(self, player: Player) -> bool:
        return player.token == self.state.host or player.account == self.state.host_account

    def end_token(self, player: Player, why: Ending) -> None:
        """Remember why a token is about to end."""
        if player.token:
            ended = EndedToken(player.token, why, player.account)
            self.state.ended_tokens = [*self.state.ended_tokens[1 - ENDED_TOKENS_KEPT :], ended]

    def ended_token(self, token: str) -> EndedToken | None:
        return next((ended for ended in self.state.ended_tokens if ended.token == token), None)

    def time_bank(self, player: Player) -> int:
        """The seconds left in a player's time bank."""
        return max(int(self.settings.time_bank) - player.bank_used, 0)

    def keep_record(self) -> None:
        """Have the finished hand stored, in place of any earlier record of it."""
        state = self.state
        assert state.deal is not None
        assert self.hand is not None
        self.record = record_of(
            state.hands, state.since, self.game, state.deal, self.hand, self.settings.chip_worth
        )

    def end(self) -> None:
        """Deal no more hands, until the host starts again."""
        state = self.state
        if not state.ended:
            state.ended, state.ending, state.paused = True, False, False
            state.result = self._book(state.contest.end(state.players))
            self.announce("ended")

    def announce(self, what: str, player: Player | None = None, amount: int = 0) -> None:
        """Tell the table some news."""
        self.add_news(
            News(what, player.seat, player.name, amount) if player else News(what, amount=amount)
        )

    def add_news(self, news: News) -> None:
        self.state.news = [*self.state.news[1 - NEWS_KEPT :], news]
        self.state.news_count += 1

    def _book(self, result: Result | None) -> Result | None:
        """Number a result, and have it stored with the next checkpoint."""
        if result is None:
            return None
        state = self.state
        state.results += 1
        members = {own: member for member, own in state.club.accounts.items()} if state.club else {}
        result = replace(
            result,
            players=[replace(each, member=members.get(each.account)) for each in result.players],
            name=self.settings.name,
            number=state.results,
            began=state.began,
            at=state.since,
            first_hand=min(state.first_hand, state.hands),
            last_hand=state.hands,
        )
        state.unstored.append(result)
        return result

    def _upgrade(self) -> None:
        state = self.state
        if state.format < FORMAT:
            for result in upgrade(state):
                state.results += 1
                state.unstored.append(replace(result, number=state.results, at=state.began))
            if state.ended:
                state.result = self._book(state.contest.end(state.players))

    def _record(self, move: Move) -> None:
        state = self.state
        if move.by_player and (player := self.player_at(move.seat)):
            player.last = (state.turn, move.action)
        if state.deal:
            state.deal.actions.append(move.action)
        state.turn += 1
        state.contest.spend(
            min(move.at - state.since, (self.turn_seconds or LONG_TURN_SECONDS) + state.extra)
        )
        state.since, state.extra = move.at, 0
