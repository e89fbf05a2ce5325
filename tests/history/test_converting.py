"""Random hands, written in each format and read back by us and by PokerKit."""

import random
import re
import warnings
from decimal import Decimal

import pytest
from pokerkit import HandHistory

from cardtable.history import convert, hand_text, replay_text
from cardtable.history.phh.variant_codes import CODES
from tests.history.phh.test_writer import awkward_options, random_hand

CARD = r"(?<![A-Za-z0-9])(?:[2-9TJQKA][cdhs])+(?![A-Za-z0-9])"
NAMES = [
    "Ann: folds",
    "Ann",
    "Poker Hand #1: x",
    "*** FLOP ***",
    "a\nb (5 in chips)",
    "Ann",
    "مریم",
]


def only(text):
    (result,) = replay_text(text)
    assert (result.error, result.recorded_stacks) == (None, None), text
    return result


def cards_in(text):
    return {run[at : at + 2] for run in re.findall(CARD, text) for at in range(0, len(run), 2)}


@pytest.mark.parametrize(("game", "limit"), CODES)
def test_random_hands_survive_each_format_that_holds_them(game, limit):
    rng = random.Random(f"{game} {limit} converted")
    for _ in range(12):
        options = awkward_options(game, limit, rng)
        options["ante"] = rng.choice([0, 1, 2] if "blinds" in options else [1, 2])
        hand = random_hand(game, rng, **options)
        names = [(NAMES * 2)[seat] for seat in range(len(options["stacks"]))]
        viewer = rng.choice(["all", None, options["button"]])
        first = only(phh := hand_text(hand, options, seat=viewer, names=names))
        for form in ["pokerstars", "ohh"][: 1 + (game in ("holdem", "omaha", "omaha8"))]:
            again = only(text := convert(first, form))
            assert (again.finishing_stacks, again.net) == (first.finishing_stacks, first.net), text
            assert cards_in(text) == cards_in(phh), text
            (back,) = replay_text(convert(again, "phh"), lenient=True)
            assert sorted(back.net) == sorted(first.net)


@pytest.mark.parametrize("form", ["pokerstars", "ohh"])
@pytest.mark.parametrize("boards", [1, 2])
def test_bomb_pots_survive(form, boards):
    rng = random.Random(boards)
    for _ in range(20):
        stacks = [rng.choice([3, 9, 40, 200]) for _ in range(4)]
        options = {"stacks": stacks, "blinds": (1, 2), "bomb_pot": 4, "boards": boards}
        first = only(hand_text(random_hand("omaha8", rng, **options), options))
        assert only(convert(first, form)).net == first.net


def test_a_pot_is_split_into_the_tables_own_chips():
    first = only("""
        variant = 'NT'
        antes = [0, 0, 0]
        blinds_or_straddles = [0.25, 0.50, 0]
        min_bet = 0.50
        starting_stacks = [10, 10, 10]
        _cardtable_chip = 0.25
        actions = ['d dh p1 2c3d', 'd dh p2 4c5d', 'd dh p3 4d5c', 'p3 cc', 'p1 f', 'p2 cc',
          'd db AsKsQs', 'p2 cc', 'p3 cc', 'd db Js', 'p2 cc', 'p3 cc', 'd db Ts', 'p2 cc', 'p3 cc',
          'p2 sm 4c5d', 'p3 sm 4d5c']
    """)
    for form in ("pokerstars", "ohh"):
        assert only(convert(first, form)).net == (Decimal("-0.25"), Decimal("0.25"), 0)


def test_a_format_that_cannot_hold_a_hand_says_so():
    options = {"stacks": [50, 50], "ante": 1, "bring_in": 1}
    result = only(hand_text(random_hand("razz", random.Random(1), **options), options))
    with pytest.raises(ValueError, match="Open Hand History cannot hold Razz"):
        convert(result, "ohh")


def test_pokerkit_reads_our_pokerstars_text_to_the_same_stacks():
    """Equal deep stacks and amounts that always divide keep clear of its known departures."""
    rng = random.Random("PokerKit")
    for _ in range(60):
        count = rng.randint(2, 6)
        options = {"stacks": [24_000] * count, "blinds": (60, 120), "button": rng.randrange(count)}
        names = [f"Player {seat}" for seat in range(count)]
        first = only(hand_text(random_hand("holdem", rng, **options), options, names=names))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            (theirs,) = HandHistory.from_pokerstars(convert(first, "pokerstars"), error_status=True)
            *_, state = theirs
        stacks = dict(zip(theirs.players, state.stacks, strict=True))
        assert stacks == dict(zip(first.names, first.finishing_stacks, strict=True))
