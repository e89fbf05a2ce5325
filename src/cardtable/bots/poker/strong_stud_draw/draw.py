"""Draw games: rivals' hands that fit their draws and bets, and the discard that beats most of them.

Rivals' hands come from a fixed stock of hands played to the end, made when a game is first met.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

from msgspec import Struct

from cardtable.bots.poker.strong_stud_draw.keeping import KEEP, Cards
from cardtable.bots.poker.strong_stud_draw.reading import STEPS, Pictures, Story, stories
from cardtable.core.actions import Action
from cardtable.core.cards import Card
from cardtable.games.poker.ranking import HIGH
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

_STOCK = 4000
_CANDIDATES = 300
_ENDS = 240
# How much less likely a hand is for each earlier draw at which it took another number of cards.
_MISFIT = 0.1
# What another discard must gain on the usual one, since its samples may flatter it.
_MARGIN = 0.03


class _Played(Struct, frozen=True):
    drawn: list[int]
    standings: list[int]
    """The hand's standing in each round of betting."""
    strength: int


def pictures(view: PokerView, rng: Random) -> Pictures:
    """How the hand might end. The seat's own cards are not taken out of rivals' hands."""
    done, left = _draws(view)
    kept = KEEP[view.game](view.cards, left) if left else view.cards
    own = _endings(view.game, kept, left, _decks(view, left, rng))
    told = stories(view)
    count = 3 * _ENDS // (len(told) + 2)
    return Pictures(
        [(own[at % len(own)], 0) for at in range(count)],
        {
            seat: [
                (hand.strength, 0, hand.standings[done])
                for hand in _range(view.game, story, count, rng)
            ]
            for seat, story in told.items()
        },
    )


def discard(view: PokerView, rng: Random) -> Action:
    """The usual draw, unless keeping a card more or fewer does clearly better at this table."""
    game, left = view.game, _draws(view)[1]
    ranges = [_range(game, story, _ENDS, rng) for story in stories(view).values()]
    field = sorted([max([hand.strength for hand in hands]) for hands in zip(*ranges, strict=True)])
    decks = _decks(view, left, rng)
    usual = KEEP[game](view.cards, left)

    def chance(kept: Cards) -> float:
        ends = _endings(game, kept, left, decks)
        beaten = fmean([bisect_left(field, end) + bisect_right(field, end) for end in ends])
        return beaten / 2 / len(field) + _MARGIN * (kept == usual)

    choices = [usual]
    # Samples are too few to tell apart the draws of a high hand, whose big wins are rare.
    if (ranking := showdown_cards(game).ranking) is not HIGH:
        for size in (len(usual) - 1, len(usual) + 1):
            if len(view.cards) - 2 <= size <= len(view.cards):
                sets = combinations(view.cards, size)
                choices.append(max(sets, key=lambda kept: ranking.strength(kept, ())))
    thrown = set(view.cards).difference(max(choices, key=chance) if choices[1:] else usual)
    return next(action for action in view.legal if set(action.cards) == thrown)


def _draws(view: PokerView) -> tuple[int, int]:
    """How many draws the seat has had, and how many are to come."""
    streets = [street.name for street in VARIANTS[view.game].streets]
    done = streets.index(view.street) - (view.phase == "draw")
    return done, len(streets) - 1 - done


def _decks(view: PokerView, draws: int, rng: Random) -> list[Cards]:
    """Runs of the cards that the seat has not seen, each starting with another card."""
    seen = [*view.cards, *(card for event in view.events for card in event.cards)]
    unseen: list[Card] = showdown_cards(view.game).without(seen)
    ring = tuple(rng.sample(unseen, len(unseen))) * 2
    return [ring[start : start + draws * len(view.cards)] for start in range(len(unseen))]


def _endings(game: str, kept: Cards, draws: int, decks: list[Cards]) -> list[int]:
    """The strengths that keeping these cards now, and the usual ones later, would end in."""
    rules, keep = showdown_cards(game), KEEP[game]
    if not draws:
        return [rules.ranking.strength(kept, ())]
    ends = []
    for deck in decks:
        used = rules.held - len(kept)
        cards = kept + deck[:used]
        for left in range(draws - 1, 0, -1):
            cards = keep(cards, left)
            start, used = used, used + rules.held - len(cards)
            cards += deck[start:used]
        ends.append(rules.ranking.strength(cards, ()))
    return ends


def _range(game: str, story: Story, count: int, rng: Random) -> list[_Played]:
    """Sample `count` hands that drew as this rival last did, weighted by how they fit its play."""
    hands = _by_draw(game, len(story.drawn), story.drawn[-1] if story.drawn else 0)
    stock = _stock(game)
    usual = len(hands) / len(stock)
    start = rng.randrange(max(1, len(hands) - _CANDIDATES))
    hands = hands[start : start + _CANDIDATES]
    weights = [1.0] * len(hands)
    for street, odds in story.odds.items():
        weights = [w * odds[hand.standings[street]] for w, hand in zip(weights, hands, strict=True)]
    for draw, taken in enumerate(story.drawn[:-1]):
        weights = [
            w if hand.drawn[draw] == taken else w * _MISFIT
            for w, hand in zip(weights, hands, strict=True)
        ]
    # A wild player's draws say no more than its bets: it may stand pat on nothing.
    wild = round(count * story.wild / (story.wild + usual * fmean(weights)))
    return rng.choices(hands, weights, k=count - wild) + rng.choices(stock, k=wild)


@cache
def _by_draw(game: str, draws: int, taken: int) -> list[_Played]:
    """The stock's hands that took this many cards at that draw, or as near as any did."""
    stock = _stock(game)
    if not draws:
        return stock
    nearest = min(abs(hand.drawn[draws - 1] - taken) for hand in stock)
    return [hand for hand in stock if abs(hand.drawn[draws - 1] - taken) == nearest]


@cache
def _stock(game: str) -> list[_Played]:
    """Play a fixed sample of hands to the end.

    A hand's standing before a draw is the mean final standing of the hands that kept similar cards.
    """
    rules, keep, rng = showdown_cards(game), KEEP[game], Random(0)
    strength = rules.ranking.strength
    # Drops all but the leading ranks of a strength.
    blur = 9 if game == "badugi" else 16
    paths, ends = [], []
    for _ in range(_STOCK):
        deck = rng.sample(rules.deck, rules.held * (rules.draws + 1))
        cards, path = tuple(deck[: rules.held]), []
        for left in range(rules.draws, 0, -1):
            kept = keep(cards, left)
            taken = rules.held - len(kept)
            path.append((left, taken, strength(kept, ()) >> blur if kept else 0))
            cards = (*kept, *(deck.pop() for _ in range(taken)))
        paths.append(path)
        ends.append(strength(cards, ()))
    finals = _places(ends)
    alike = defaultdict(list)
    for path, final in zip(paths, finals, strict=True):
        for kind in path:
            alike[kind].append(final)
    hopes = {kind: round(fmean(places)) for kind, places in alike.items()}
    starts = _places([hopes[path[0]] for path in paths])
    return [
        _Played([kind[1] for kind in path], [start, *map(hopes.__getitem__, path[1:]), final], end)
        for path, start, final, end in zip(paths, starts, finals, ends, strict=True)
    ]


def _places(values: list[int]) -> list[int]:
    """Each value's standing among them all."""
    rising = sorted(values)
    scale = STEPS / 2 / len(values)
    return [round(scale * (bisect_left(rising, v) + bisect_right(rising, v))) for v in values]
