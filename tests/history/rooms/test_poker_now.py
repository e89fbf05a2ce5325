"""The habits of Poker Now's logs."""

import csv
import io
import re

from cardtable.history import replay_text, story
from tests.history.rooms.logs import errors, net, poker_now

BLINDS = "A posts a small blind of 5; B posts a big blind of 10"
WALK = f"{BLINDS}; C folds; A folds; B collected 10 from pot"
ALL_IN = f"{BLINDS}; C raises to 100 and go all in; A folds; B calls 100 and go all in"
SHOWS = "B shows a A♠, A♥.; C shows a K♠, K♥."
BOARD = "Flop:  [2♣, 7♦, 10♥]; Turn: 2♣, 7♦, 10♥ [3♠]; River: 2♣, 7♦, 10♥, 3♠ [J♣]"


def test_a_missing_small_blind_is_dead_and_a_missed_big_blind_is_live():
    posts = "C posts a missing small blind of 5; C posts a missed big blind of 10"
    body = f"{BLINDS}; {posts}; C checks; A folds; B folds; C collected 30 from pot"
    assert net(poker_now(body)) == [-5, -10, 15]


def test_a_straddle_moves_the_first_turn_and_undealt_cards_are_no_board():
    body = f"{BLINDS}; C posts a straddle of 20; A folds; B folds; C collected 25 from pot"
    assert net(poker_now(f"{body}; Undealt cards: [2♣, 7♦, 10♥, 3♠, J♣]")) == [-5, -10, 15]


def test_a_second_run_shares_the_pot():
    second = BOARD.replace(":", " (second run):").replace("2♣", "K♦")
    second = second.replace("7♦", "4♦").replace("10♥", "9♥").replace("3♠", "5♠").replace("J♣", "Q♣")
    paid = "B collected 103 from pot with Pair; C collected 102 from pot with Three of a Kind"
    assert net(poker_now(f"{ALL_IN}; {SHOWS}; {BOARD}; {second}; {paid}")) == [-5, 3, 2]


def test_a_bomb_pot_has_no_first_round_and_may_have_two_boards():
    bets = (
        "A posts a bet of 20 (bomb pot bet); B calls 20 (bomb pot bet); C calls 20 (bomb pot bet)"
    )
    flops = "Flop:  [2♣, 7♦, 10♥]; Flop (second board):  [K♦, 4♦, 9♥]; A folds; B checks; C checks"
    rest = "; ".join(
        f"{street}: x [{first}]; {street} (second board): x [{second}]; B checks; C checks"
        for street, first, second in (("Turn", "3♠", "5♠"), ("River", "J♣", "Q♣"))
    )
    paid = "B collected 30 from pot; C collected 30 from pot"
    assert net(poker_now(f"{bets}; {flops}; {rest}; {SHOWS}; {paid}")) == [-20, 10, 10]


def test_your_hand_belongs_to_whoever_shows_it():
    shown = f"Your hand is K♠, K♥; {ALL_IN}; {SHOWS}; {BOARD}; B collected 205 from pot"
    first, _ = replay_text(poker_now(f"Your hand is 7♠, 2♥; {WALK}", shown))
    assert '  "C @ x" is dealt 7s 2h' in list(story(first))


def test_a_spreadsheets_rounding_of_the_order_changes_nothing():
    text = poker_now(WALK, f"{ALL_IN}; {SHOWS}; {BOARD}; B collected 205 from pot")
    rounded = re.sub(r"1680\d+", "1.68067E+14", text)
    assert [result.net for result in replay_text(rounded)] == [(-5, 5, 0), (-5, 105, -100)]


def test_a_title_moved_columns_and_padding_change_nothing():
    rows = [[at, "", f" {entry} ", n] for entry, at, n in csv.reader(io.StringIO(poker_now(WALK)))]
    csv.writer(text := io.StringIO(), delimiter=";").writerows([["Friday"], [], *rows])
    assert net(text.getvalue()) == [-5, 5, 0]


def test_a_hand_cut_off_at_either_end_is_told():
    head, *rows = poker_now(WALK, WALK, WALK).splitlines(keepends=True)
    assert errors("".join([head, *rows[2:-2]])) == [
        (1, "line 21: the log lacks the start of this hand"),
        (3, "line 7: the log stops before this hand ends"),
    ]


def test_a_game_that_is_not_read_is_named_once():
    ((_, message),) = errors(poker_now(WALK, WALK, game="Pot Limit Omaha 5 Hi"))
    assert "Pot Limit Omaha 5 Hi is not a game that cardtable reads" in message


def test_a_small_blind_who_also_posts_has_only_the_post_live():
    body = f"{BLINDS}; A posts a missed big blind of 10; C calls 10; A checks; B raises to 30"
    assert net(poker_now(f"{body}; C folds; A folds; B collected 35 from pot")) == [-15, 25, -10]


def test_the_game_may_stand_without_brackets():
    text = poker_now(WALK).replace("(No Limit Texas Hold'em)", "No Limit Texas Hold'em")
    assert net(text) == [-5, 5, 0]


def test_a_table_may_deal_two_boards_after_ordinary_blinds():
    streets = ("Flop", "2♣, 7♦, 10♥", "K♦, 4♦, 9♥"), ("Turn", "3♠", "5♠"), ("River", "J♣", "Q♣")
    play = "; ".join(
        f"{street}: [{first}]; {street} (second board): [{second}]; B checks; C checks"
        for street, first, second in streets
    )
    paid = "B collected 13 from pot; C collected 12 from pot"
    body = f"{BLINDS}; C calls 10; A folds; B checks; {play}; {SHOWS}; {paid}"
    assert net(poker_now(body)) == [-5, 3, 2]


def test_a_hand_that_has_lost_its_start_spoils_no_other():
    text = re.sub(r".*starting hand #2.*\n", "", poker_now(WALK, WALK, WALK))
    assert [bool(result.error) for result in replay_text(text)] == [False, True, False]


def test_an_id_that_changes_in_mid_hand_is_followed_and_a_strangers_action_is_told():
    change = 'The player "C @ new" changed the ID from idC to new because authenticated login.'
    body = WALK.replace("C folds", '"C @ new" folds')
    assert net(poker_now(f"{change}; {body}")) == [-5, 5, 0]
    assert "'new' acts, but has no stack" in errors(poker_now(body))[0][1]
