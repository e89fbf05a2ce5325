import json
from itertools import pairwise
from random import Random

import pokerkit
import pytest
from click.testing import CliRunner
from phevaluator import evaluate_cards, evaluate_omaha_cards

from cardtable import equity, evaluate
from cardtable.cli import main
from cardtable.core.cards import FRESH_DECK


def order(a, b):
    return (a > b) - (a < b)


def deals(held, board=0, deck=FRESH_DECK, count=400):
    rng = Random(held + board)
    drawn = (rng.sample(deck, held + board) for _ in range(count))
    return [(cards[:held], cards[held:]) for cards in drawn]


def by_pokerkit(kind, cards, board):
    return kind.from_game_or_none("".join(map(str, cards)), "".join(map(str, board)))


@pytest.mark.parametrize(
    ("game", "kind", "hands"),
    [
        ("holdem", pokerkit.StandardHighHand, deals(7)),
        ("short-deck", pokerkit.ShortDeckHoldemHand, deals(2, 5, FRESH_DECK[16:])),
        ("omaha", pokerkit.OmahaHoldemHand, deals(4, 5, count=150)),
        ("razz", pokerkit.RegularLowHand, deals(7)),
        ("single-draw-27", pokerkit.StandardLowHand, deals(5)),
        ("badugi", pokerkit.BadugiHand, deals(4)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_ranking_orders_hands_as_pokerkit_does(game, kind, hands):
    ranked = [(evaluate(*hand, game=game), by_pokerkit(kind, *hand)) for hand in hands]
    for (a, their_a), (b, their_b) in pairwise(sorted(ranked, key=lambda pair: pair[0])):
        assert order(a, b) == order(their_a, their_b)


@pytest.mark.parametrize(
    ("game", "kind", "hands"),
    [
        ("stud8", pokerkit.EightOrBetterLowHand, deals(7)),
        ("omaha8", pokerkit.OmahaEightOrBetterLowHand, deals(4, 5, count=200)),
    ],
    ids=["stud8", "omaha8"],
)
def test_a_low_qualifies_and_ranks_as_in_pokerkit(game, kind, hands):
    ranked = [(evaluate(*hand, game=game).low, by_pokerkit(kind, *hand)) for hand in hands]
    assert [ours is None for ours, _ in ranked] == [theirs is None for _, theirs in ranked]
    lows = sorted((pair for pair in ranked if pair[0]), key=lambda pair: pair[0])
    assert len(lows) > 20
    for (a, their_a), (b, their_b) in pairwise(lows):
        assert order(a, b) == order(their_a, their_b)


@pytest.mark.parametrize(
    ("game", "oracle", "hands"),
    [
        ("holdem", evaluate_cards, deals(7, count=5000)),
        ("omaha", evaluate_omaha_cards, deals(4, 5, count=5000)),
    ],
    ids=["holdem", "omaha"],
)
def test_high_hands_are_ordered_as_phevaluator_does(game, oracle, hands):
    ranked = sorted(
        (evaluate(cards, tuple(board), game=game).strength, -oracle(*map(int, board + cards)))
        for cards, board in hands
    )
    for (a, their_a), (b, their_b) in pairwise(ranked):
        assert order(a, b) == order(their_a, their_b)


def test_an_ace_is_never_low_in_deuce_to_seven():
    game = "single-draw-27"
    assert evaluate("Ks Qd 9h 8c 6d", game=game) > evaluate("Ac 5d 4h 3s 2c", game=game)
    assert evaluate("Ac 5d 4h 3s 2c", game=game) > evaluate("2d 2h 3c 4c 5c", game=game)


def test_a_hi_lo_hand_names_both_halves():
    assert str(evaluate("As 2s Kd Kh", "3c 6d 8h Kc Jh", game="omaha8")).endswith("8-6-3-2-A low")


@pytest.mark.parametrize(
    ("cards", "game", "cause"),
    [
        (["As", "As", "Kd", "Qd", "Jd", "2c", "3c"], "holdem", "As"),
        ("As Kd", "holdem", "needs 5 to 7"),
        ("2s Kd Qd Jd Td", "short-deck", "2s"),
        ([0, 1, 2, 3, 4, 5, 6], "holdem", "not a card"),
    ],
)
def test_cards_that_make_no_hand_are_refused(cards, game, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(cards, game=game)


def test_a_sample_lies_within_its_error_of_the_exact_share():
    exact = equity(["Ah Kh", "Qs Qd"], "Qh 7h 2c")
    sampled = equity(["Ah Kh", "Qs Qd"], "Qh 7h 2c", samples=500, seed=1)
    assert (exact.shares[0], exact.error, sampled.exact) == (253 / 990, 0, False)
    assert abs(sampled.shares[0] - exact.shares[0]) < sampled.error < 0.05


def test_a_quartered_hand_has_a_quarter():
    found = equity(["As2sKdKh", "Ad2c9h9s"], "3c6d8hKcJh", game="omaha8")
    assert found.shares == (0.75, 0.25)


def test_the_command_prints_shares_and_names_a_bad_card():
    asked = ["equity", "AhKh", "QsQd", "--board", "Qh7h2c3s"]
    shares = json.loads(CliRunner().invoke(main, [*asked, "--json"]).stdout)["shares"]
    assert shares == [7 / 44, 37 / 44]
    refused = CliRunner().invoke(main, ["equity", "AhKh", "AhQd"])
    assert (refused.exit_code, "Ah" in refused.stderr) == (1, True)
