"""Equities, against known figures and against ranking every deal."""

import json
import random
from itertools import combinations

import pytest
from click.testing import CliRunner

from cardtable import equity, evaluate
from cardtable.cli.equity import equity as command
from cardtable.games.poker.showdown_cards import showdown_cards


def test_a_known_race_is_exact_before_the_flop():
    found = equity(["As Ks", "Qd Qc"])
    assert (found.exact, found.error, found.deals) == (True, 0, 1_712_304)
    assert found.shares == pytest.approx((0.4621, 0.5379), abs=0.0001)


@pytest.mark.parametrize("game", ["holdem", "short-deck", "omaha", "omaha8"])
def test_grouping_like_boards_gives_what_ranking_each_board_does(game):
    rules = showdown_cards(game)
    deck = random.Random(3).sample(rules.deck, len(rules.deck))
    hands = [[deck.pop() for _ in range(rules.held)] for _ in range(3)]
    boards, takes = list(combinations(deck[:14], 5)), [0, 0, 0]
    for board in boards:
        highs = dict(enumerate(evaluate(hand, board, game=game) for hand in hands))
        lows = {seat: hand.low for seat, hand in highs.items() if hand.low}
        for half in (highs, lows or highs):
            winners = [seat for seat in half if half[seat] == max(half.values())]
            for seat in winners:
                takes[seat] += 0.5 / len(winners) / len(boards)
    assert equity(hands, game=game, dead=deck[14:]).shares == pytest.approx(takes)


def test_a_shared_low_is_quartered():
    found = equity(["Ac 2d Kh Ks", "Ad 2c Qh Js"], "3h 7s 8d Kc 9c", game="omaha8")
    assert found.shares == (0.75, 0.25)


def test_stud_deals_each_hand_its_own_last_card():
    found = equity(["Ah Kh 9h 4h 2c 7d", "Qs Qd Qc 3s 3d 8c"], game="stud")
    assert (found.shares, found.deals) == ((0, 1), 40 * 39)


def test_eight_stud_hands_share_a_last_card():
    deck = showdown_cards("stud").deck
    assert equity([deck[seat:48:8] for seat in range(8)], game="stud").deals == 4


def test_aces_against_any_hand_are_sampled_within_the_error_and_repeat():
    found = equity(["As Ah", "??"], samples=5000, seed=1)
    assert not found.exact
    assert abs(found.shares[0] - 0.852) < found.error < 0.011
    assert found == equity([["As", "Ah"], [None, "??"]], samples=5000, seed=1)


def test_it_is_exact_only_within_the_samples_allowed():
    asked = ["Ah Kh", "Qs Qd"], "Qh 7h 2c"
    assert [equity(*asked, samples=count).exact for count in (989, 990)] == [False, True]


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        ("AsKs QdQc", {}, "hands must be a list"),
        (["AsKs"], {}, "2 to 10 hands, not 1"),
        (["AsKs", "QdQcQh"], {}, "hand 2 has 3 cards"),
        (["AsKs", "Qx"], {}, "hand 2: 'Qx' is not a card"),
        (["AsKs", "QdQc"], {"dead": "As"}, "As is given twice"),
        (["AsKs", "QdQc"], {"board": "2c3c4c5c6c7c"}, "the board has 6 cards"),
        (["2c", "2d"], {"dead": showdown_cards("holdem").deck[5:]}, "only 3 are left"),
        (["AsKs", "QdQc"], {"game": "badugi"}, "flop and stud games"),
        (["AsKs", "QdQc"], {"samples": 0}, "samples must be"),
    ],
)
def test_bad_input_is_refused_by_name(hands, options, message):
    with pytest.raises(ValueError, match=message):
        equity(hands, **options)


def test_the_command_prints_a_table_or_json_and_explains_a_fault():
    def run(line):
        return CliRunner().invoke(command, line.split())

    assert "25.56%" in run("AhKh QsQd --board Qh7h2c").stdout
    assert "sampled from 100 deals, within" in run("AhKh ?? --samples 100").stdout
    assert json.loads(run("AhKh QsQd --board Qh7h2c --json").stdout)["deals"] == 990
    assert (run("AhKh").exit_code, run("AhKh AhQd").exit_code) == (2, 1)


@pytest.mark.parametrize("line", ["AhKh QsQd --board Qh 7h 2c", "7h 8h Qs Qd"])
def test_the_command_never_takes_unquoted_cards_for_more_players(line):
    result = CliRunner().invoke(command, line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "7h stands alone" in result.stderr


def test_the_command_takes_a_hand_with_one_known_card():
    result = CliRunner().invoke(command, ["Ah??", "QsQd", "--board", "Qh 7h 2c 3s", "--json"])
    assert tuple(json.loads(result.stdout)["shares"]) == equity(["Ah", "QsQd"], "Qh7h2c3s").shares
