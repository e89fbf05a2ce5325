"""Draw games: which cards a home player keeps, and how its hand is likely to end."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random

from cardtable.bots.poker.prospects import Prospects
from cardtable.core.actions import Action
from cardtable.core.cards import RANKS, Card
from cardtable.games.poker.ranking import BADUGI, HIGH, badugi, deuce_to_seven, high
from cardtable.games.poker.ranking.ace_to_five import LOW_RANKS
from cardtable.games.poker.showdown_cards import ShowdownCards, showdown_cards
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

_FUTURES = 16
_RIVAL_HANDS = 400
_EIGHT, _NINE, _TEN, _JACK = map(RANKS.index, "89TJ")


def discard(view: PokerView) -> Action:
    """The draw of the seat to act."""
    kept = keep(showdown_cards(view.game), view.cards, _draws_left(view))
    thrown = set(view.cards).difference(kept)
    return next(action for action in view.legal if set(action.cards) == thrown)


def keep(rules: ShowdownCards, cards: Sequence[Card], draws: int) -> Sequence[Card]:
    """The cards worth keeping with so many draws to come, this one included."""
    if rules.ranking is HIGH:
        return _keep_high(cards)
    if rules.ranking is BADUGI:
        return _keep_badugi(cards, draws)
    if rules.draws == 1:
        return _keep_low(cards, pat=_JACK, drawing=_NINE)
    return _keep_low(cards, pat=(_TEN, _NINE, _EIGHT)[draws - 1], drawing=_EIGHT)


def prospects(view: PokerView, rng: Random) -> Prospects:
    """How the hand would stand after its draws, among hands that were drawn to in the same way."""
    rules, draws = showdown_cards(view.game), _draws_left(view)
    unseen = rules.without([*view.cards, *(card for event in view.events for card in event.cards)])
    usual = _usual_endings(view.game)
    standings = []
    for _ in range(_FUTURES if draws else 1):
        own = _ending(rules, view.cards, draws, rng.sample(unseen, draws * rules.held))
        below, level = bisect_left(usual, own), bisect_right(usual, own)
        standings.append((below / len(usual), (level - below) / len(usual)))
    return Prospects(standings)


def _draws_left(view: PokerView) -> int:
    streets = [street.name for street in VARIANTS[view.game].streets]
    return len(streets) - 1 - streets.index(view.street) + (view.phase == "draw")


def _ending(rules: ShowdownCards, cards: Sequence[Card], draws: int, deck: list[Card]) -> int:
    for left in range(draws, 0, -1):
        kept = keep(rules, cards, left)
        cards = [*kept, *(deck.pop() for _ in range(rules.held - len(kept)))]
    return rules.ranking.strength(cards, ())


@cache
def _usual_endings(game: str) -> list[int]:
    """The final strengths of a fixed sample of hands, weakest first."""
    rules, rng = showdown_cards(game), Random(0)
    decks = [rng.sample(rules.deck, rules.held * (rules.draws + 1)) for _ in range(_RIVAL_HANDS)]
    return sorted(_ending(rules, deck[: rules.held], rules.draws, deck) for deck in decks)


def _keep_high(cards: Sequence[Card]) -> Sequence[Card]:
    """A made hand, any pairs, four to a flush or an open straight, or else the two highest."""
    if HIGH.strength(cards, ()) >> 20 >= high.STRAIGHT:
        return cards
    ranks = [card.rank for card in cards]
    if paired := [card for card in cards if ranks.count(card.rank) > 1]:
        return paired
    fours = list(combinations(sorted(cards), 4))
    flush = [four for four in fours if len({card.suit for card in four}) == 1]
    runs = [four for four in fours if (four[3] >> 2) - (four[0] >> 2) == 3 and four[3].rank != "A"]
    return [*flush, *runs, sorted(cards)[-2:]][0]


def _keep_low(cards: Sequence[Card], pat: int, drawing: int) -> Sequence[Card]:
    """A low no higher than the rank `pat`, or else up to four different ranks to `drawing`."""
    lowest = sorted({card >> 2: card for card in cards}.values())
    unpaired = len(lowest) == len(cards)
    if unpaired and lowest[-1] >> 2 <= pat and deuce_to_seven.holding(cards, ()).category == "low":
        return cards
    return [card for card in lowest if card >> 2 <= drawing][:4]


def _keep_badugi(cards: Sequence[Card], draws: int) -> Sequence[Card]:
    """Any badugi, any three that play on the last draw, or else those that play up to an eight."""
    playing = badugi.holding(cards, ()).cards
    if len(playing) == 4 or (len(playing) == 3 and draws == 1):
        return playing
    return [card for card in playing if LOW_RANKS[card] < 8]
