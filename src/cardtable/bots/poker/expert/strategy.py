"""What the expert does with a view, and how often."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import TypeGuard

from cardtable.bots.poker.expert import betting
from cardtable.bots.poker.expert.betting import ALL_IN, CALL, FOLD, MOVES, WAITING
from cardtable.bots.poker.expert.blueprint import PUSHING_STACKS, shipped
from cardtable.bots.poker.expert.ranges import equity_against_ranges
from cardtable.bots.poker.expert.reading import Reading, bucket, is_unbeaten
from cardtable.bots.poker.spot import Spot, round_chips
from cardtable.core.actions import Action
from cardtable.core.hand import View
from cardtable.games.poker.view import PokerView

_LEAST_PRICE = 0.18
"""The trainer met no cheaper bet. Against a cheaper one, the expert folds less in proportion."""
_MOST_BLINDS_TO_PUSH = 15
_CLEAR_LOSS, _CLEAR_GAIN = 0.04, 0.2
"""The assumed ranges are wide, so a low equity says more than a high one."""


def knows(view: View) -> TypeGuard[PokerView]:
    """Whether this is a decision of the game that the blueprint was trained on."""
    return (
        isinstance(view, PokerView)
        and (view.game, view.limit, view.phase) == ("holdem", "no", "bet")
        and not view.second_board
    )


def strategy(view: PokerView) -> dict[Action, float]:
    """The chance of each action, the likeliest first; or none, if the blueprint has no answer."""
    reading, spot = Reading(view), Spot(view)
    table, place, held = reading.table, reading.place, bucket(view.cards, view.board)
    solved = _push_or_fold(reading, held, view.big_blind)
    if not (parts := solved or shipped().parts(reading.situation(place), held)):
        return {}
    if not solved and (move := _plain_answer(view, reading, spot)) is not None:
        return {_action(reading, spot, move): 1.0}
    chances = [part / sum(parts) for part in parts]
    unbeaten = spot.to_call and view.board and is_unbeaten(view.cards, view.board)
    spared = chances[FOLD] * (1 if unbeaten else 1 - spot.pot_odds / _LEAST_PRICE)
    if table.raises and spared > 0:
        chances[FOLD], chances[CALL] = chances[FOLD] - spared, chances[CALL] + spared
    actions: dict[Action, float] = defaultdict(float)
    for move, chance in enumerate(chances):
        if chance:
            actions[_action(reading, spot, move)] += chance
    return dict(sorted(actions.items(), key=lambda each: -each[1]))


def _plain_answer(view: PokerView, reading: Reading, spot: Spot) -> int | None:
    """Fold or call, where an all-in's price and the seat's equity leave no doubt.

    The trainer meets these seldom before the flop and in crowded pots, and so plays them noisily.
    """
    table = reading.table
    ends_betting = table.raises and betting.reach(table, reading.place) <= table.bet
    if not ends_betting or (view.board and spot.rivals == 1):
        return None
    edge = equity_against_ranges(view) - spot.pot_odds
    if edge < -_CLEAR_LOSS:
        return FOLD
    return CALL if edge > _CLEAR_GAIN else None


def _action(reading: Reading, spot: Spot, move: int) -> Action:
    if move in (FOLD, CALL):
        return spot.give_up() if move == FOLD else spot.stay()
    amount = betting.amount(reading.table, reading.place, move, 1)
    if amount <= spot.bet:
        return spot.stay()
    everything = amount == betting.reach(reading.table, reading.place)
    return spot.raise_to(ceil(amount) if everything else round_chips(amount))


def _push_or_fold(reading: Reading, start: int, big_blind: int) -> Sequence[int] | None:
    """The solved play, where the two blinds are alone and short. Antes make a stack shorter."""
    table, place = reading.table, reading.place
    blinds = [table.blinds[at] for at in range(table.seats) if table.states[at] != betting.FOLDED]
    if table.street or table.states[place] != WAITING or sorted(blinds) != [1, 2]:
        return None
    most = betting.reach(table, place)
    stack = 1.5 * most / reading.forced
    if stack > PUSHING_STACKS[-1] or most > _MOST_BLINDS_TO_PUSH * big_blind:
        return None
    nearest = min(range(len(PUSHING_STACKS)), key=lambda at: abs(PUSHING_STACKS[at] - stack))
    if table.blinds[place] == 1:
        move, percent = ALL_IN, shipped().pushes[nearest][start]
    elif table.raises and most <= table.bet:
        move, percent = CALL, shipped().calls[nearest][start]
    else:
        return None
    return [{FOLD: 100 - percent, move: percent}.get(each, 0) for each in range(MOVES)]
