"""Playing one deck, or one match's run of decks, once in every seating.

Every bot starts each sitting afresh, with chance that follows from the seed, the deck and its
seat. So none remembers a deck from another seat, and no outcome depends on the decks before it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

from msgspec.structs import replace

from cardtable.bots.arena import best_response
from cardtable.bots.arena.lineup import Lineup
from cardtable.bots.arena.results import SPARE_STALLS, BotFault, Outcome
from cardtable.bots.arena.user_bot import Forfeit, UserBot, raised
from cardtable.bots.baselines import baselines
from cardtable.bots.levels import LEVELS, bot
from cardtable.core.actions import IllegalAction, Misdeal
from cardtable.core.hand import Hand, View
from cardtable.core.match import Standing
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import find_game
from cardtable.games.poker.all_in import luck
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

_BIG_BLIND = 2
_ALL_IN_SAMPLES = 200

Chooser = Callable[[View], str]


class Dealer:
    """Plays decks for one process. The `benched` bots forfeit every move without being asked."""

    def __init__(self, lineup: Lineup, benched: frozenset[int]) -> None:
        self._lineup = lineup
        self._benched = benched
        self._game = game = find_game(lineup.game)
        # A best response has a copy of its rival to ask.
        self._minds = [
            lineup.bots[1 - at] if name == best_response.NAME else name
            for at, name in enumerate(lineup.bots)
        ]
        self._user_bots = {
            at: UserBot(name, lineup) for at, name in enumerate(self._minds) if ":" in name
        }
        self._sittings = count()
        players = len(lineup.sides)
        self._level = Standing(players=players, house=game.house, scores=[0] * len({*lineup.sides}))
        if not game.for_points:
            stud = VARIANTS[game.id].bring_in
            stakes = {"ante": 1, "bring_in": 1} if stud else {"blinds": [1, _BIG_BLIND]}
            self._options: dict[str, Any] = {
                "stacks": [lineup.stack * _BIG_BLIND] * players,
                **stakes,
            }
        else:
            self._options = game.match.options(self._level)

    def check_user_bots(self) -> None:
        """Raise a `ValueError` if a user's bot cannot even start."""
        for at, user_bot in self._user_bots.items():
            try:
                user_bot.start()
            except Forfeit as forfeit:
                raise ValueError(f"{self._lineup.bots[at]} cannot play: it {forfeit.why}") from None

    def close(self) -> None:
        for user_bot in self._user_bots.values():
            user_bot.stop()

    def numbers(self) -> Iterator[int]:
        """The numbers of the matches, or of the decks that are no misdeal."""
        for number in count():
            with suppress(Misdeal):
                if self._lineup.unit != "% of matches":
                    self._game.deal(shuffled_deck(self._lineup.seed, number), self._options)
                yield number

    def play(self, number: int) -> list[Outcome]:
        """How each bot did with this deck or match."""
        lineup = self._lineup
        outcomes = [Outcome(microseconds=Counter()) for _ in lineup.bots]
        for seating in lineup.seatings:
            sitting = next(self._sittings)
            choosers = [self._chooser(at, sitting, number, seat) for seat, at in enumerate(seating)]
            play = partial(self._play_hand, seating, choosers, outcomes)
            if lineup.unit == "% of matches":
                winner = self._play_match(play, f"{lineup.seed}/{number}")
                scores = [100.0 * (side == winner) for side in lineup.sides]
            else:
                scores = self._scores(play(lineup.seed, number, self._options), number)
            for at, score in zip(seating, scores, strict=True):
                outcomes[at].scores.append(score)
        return outcomes

    def _chooser(self, at: int, sitting: int, number: int, seat: int) -> Chooser:
        seed = Random(f"{self._lineup.seed}/{number}/{seat}").getrandbits(64)
        mind = self._mind(at, sitting, seed)
        if self._lineup.bots[at] == best_response.NAME:
            ask = partial(_answer, mind)
            return best_response.LocalBestResponse(ask, self._options, Random(seed + 1)).choose
        return mind

    def _mind(self, at: int, sitting: int, seed: int) -> Chooser:
        name = self._minds[at]
        if at in self._user_bots:
            return partial(self._user_bots[at].choose, sitting=sitting, seed=seed)
        if name in LEVELS:
            return bot(name, seed).choose
        policy, rng = baselines(self._game)[name], Random(seed)
        return lambda view: policy(view, rng)

    def _scores(self, hand: Hand, number: int) -> list[float]:
        payoffs = hand.payoffs or ()
        if isinstance(view := hand.view(None), PokerView):
            lucks = zip(payoffs, luck(view, _ALL_IN_SAMPLES, number), strict=True)
            return [100 * (chips - lucky) / _BIG_BLIND for chips, lucky in lucks]
        if self._lineup.unit == "% of hands":
            return [100.0 * (points > 0) for points in payoffs]
        by_side = dict(zip(self._lineup.sides, payoffs, strict=True))
        return [
            by_side[own] - fmean(points for side, points in by_side.items() if side != own)
            for own in self._lineup.sides
        ]

    def _play_match(self, play: Callable[..., Hand], seed: str) -> int:
        rules, numbers = self._game.match, count(1)
        opening = rules.opening(shuffled_deck(seed, 0), self._level.players)
        standing = replace(self._level, opener=opening[1] if opening else 0)
        while (winner := rules.winner(standing.scores, standing.house)) is None:
            options = rules.options(standing)
            with suppress(Misdeal):
                payoffs = play(seed, next(numbers), options).payoffs or ()
                by_side = dict(zip(self._lineup.sides, payoffs, strict=True))
                standing = replace(
                    standing,
                    scores=[score + by_side[side] for side, score in enumerate(standing.scores)],
                    hands=standing.hands + 1,
                    last_options=options,
                    last_payoffs=payoffs,
                )
        return winner

    def _play_hand(
        self,
        seating: tuple[int, ...],
        choosers: list[Chooser],
        outcomes: list[Outcome],
        seed: str,
        number: int,
        options: Mapping[str, Any],
    ) -> Hand:
        hand = self._game.deal(shuffled_deck(seed, number), options)
        actions: list[str] = []
        while (seat := hand.to_act) is not None:
            outcome, action = outcomes[seating[seat]], None
            if seating[seat] not in self._benched and outcome.stalls < SPARE_STALLS:
                try:
                    action = _move(hand, seat, choosers[seat], outcome)
                except Forfeit as lost:
                    fault = BotFault(
                        lost.kind, lost.why, seed, number, seat, {**options}, [*actions]
                    )
                    outcome.faults.append(fault)
                    outcome.stalls += lost.kind in ("hung", "crashed")
            if action is None:
                legal = hand.legal_actions()
                action = "check" if "check" in legal else legal[0]
                hand.apply(action)
                outcome.forfeits += 1
            actions.append(str(action))
        return hand


def _answer(rival: Chooser, view: View) -> str:
    """A rival that raises an error when it is asked gives up its move, as in a real hand."""
    try:
        return rival(view)
    except Forfeit as forfeit:
        if forfeit.kind != "raised":
            raise
        return "check" if "check" in view.legal else "fold"


def _move(hand: Hand, seat: int, choose: Chooser, outcome: Outcome) -> str:
    """Play the bot's move, or raise `Forfeit` and change nothing."""
    view = hand.view(seat)
    started = perf_counter()
    try:
        action = choose(view)
    except Forfeit:
        raise
    except Exception as error:
        raise raised(error) from None
    took = perf_counter() - started
    try:
        hand.apply(action)
    except IllegalAction as error:
        raise Forfeit("illegal", f"answered {action!r:.40}: {error}") from None
    if len(view.legal) > 1:
        outcome.microseconds[round(took * 1e6)] += 1
    return action
