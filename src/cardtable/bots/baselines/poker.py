"""Poker players of one habit each. None of them draws a card or runs a board twice."""

from functools import lru_cache
from random import Random

from cardtable.core.actions import Action
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.actions import BRING_IN, CALL, CHECK, FOLD, RAISES, RUN_ONCE, STAND_PAT
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.view import PokerView

_STAYING = (CHECK, CALL, BRING_IN, STAND_PAT, RUN_ONCE)
_SAMPLES = 100
_PREFLOP_SAMPLES = 300
_BETS_ABOVE = 0.6
_RAISES_ABOVE = 0.75


def always_call(view: PokerView, rng: Random) -> Action:
    """Check or call."""
    return next(action for action in _STAYING if action in view.legal)


def always_raise(view: PokerView, rng: Random) -> Action:
    """The least raise, or else a call."""
    raises = _raises(view)
    return raises[0] if raises else always_call(view, rng)


def all_in(view: PokerView, rng: Random) -> Action:
    """The greatest raise that the limit allows, or else a call."""
    raises = _raises(view)
    return raises[-1] if raises else always_call(view, rng)


def by_equity(view: PokerView, rng: Random) -> Action:
    """In a flop game, go by the equity against one random hand, whatever the betting says.

    It bets three quarters of the pot above 60%, raises as much above 75%, and calls at pot odds.
    """
    if view.phase != "bet":
        return always_call(view, rng)
    if view.board:
        equity = _equity(view.game, view.cards, view.board, _SAMPLES, rng)
    else:
        equity = _preflop_equity(view.game, _suits_renamed(view.cards))
    pot, highest = view.pot + sum(view.bets) + view.to_call, max(view.bets)
    opened = highest > (0 if view.board else view.big_blind)
    if equity > (_RAISES_ABOVE if opened else _BETS_ABOVE) and (raises := _raises(view)):
        return RAISES[min(max(highest + pot * 3 // 4, raises[0].amount), raises[-1].amount)]
    return always_call(view, rng) if equity * pot >= view.to_call else FOLD


def _raises(view: PokerView) -> list[Action]:
    return [action for action in view.legal if action.verb == "raise"]


def _suits_renamed(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The same start with its suits in order of appearance, so that like starts are judged once."""
    ordered = sorted(cards)
    suits = list(dict.fromkeys(card & 3 for card in ordered))
    return tuple(FRESH_DECK[card & ~3 | suits.index(card & 3)] for card in ordered)


@lru_cache(maxsize=32768)
def _preflop_equity(game: str, cards: tuple[Card, ...]) -> float:
    # Seeded by the cards, so that the cache cannot change a choice.
    return _equity(game, cards, (), _PREFLOP_SAMPLES, Random(bytes(cards)))


def _equity(
    game: str, cards: tuple[Card, ...], board: tuple[Card, ...], samples: int, rng: Random
) -> float:
    rules = showdown_cards(game)
    unseen = rules.without(cards + board)
    held, high, low = rules.held, rules.ranking.strength, rules.low
    quarters = 0
    for _ in range(samples):
        drawn = tuple(rng.sample(unseen, held + rules.board - len(board)))
        rival, full = drawn[:held], board + drawn[held:]
        own, other = high(cards, full), high(rival, full)
        quarters += (own > other) + (own >= other)
        if low and any(lows := (low.strength(cards, full), low.strength(rival, full))):
            own, other = lows
        quarters += (own > other) + (own >= other)
    return quarters / (4 * samples)
