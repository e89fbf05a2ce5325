"""The habits of PokerStars' and GGPoker's text, each in an invented hand worked out beside it."""

import pytest

from cardtable.history import replay_text, story
from cardtable.history.rooms.pokerstars.header import hand_from
from tests.history.rooms.logs import BLINDS, BOARD, HOLDEM, WALK, errors, net, stars

GG = "Poker Hand #HD12: {} - 2023/01/02 03:04:05"
ALL_IN = f"{BLINDS}; C: raises 90 to 100 and is all-in; A: folds; B: calls 90 and is all-in"
SHOWS = "B: shows [As Ah]; C: shows [Ks Kh]"
FIRST = (
    BOARD.replace("*** F", "*** FIRST F")
    .replace("*** T", "*** FIRST T")
    .replace("*** R", "*** FIRST R")
)


def header(game):
    return HOLDEM.replace("Hold'em No Limit (5/10)", game)


def run(name, cards):
    a, b, c, d, e = cards.split()
    flop = f"{a} {b} {c}"
    streets = f"FLOP *** [{flop}]", f"TURN *** [{flop}] [{d}]", f"RIVER *** [{flop} {d}] [{e}]"
    return "; ".join(f"*** {name} {street}" for street in streets)


@pytest.mark.parametrize(
    "first",
    [
        "PokerStars Game #7:  Hold'em No Limit ($5/$10 USD) - 2012/01/02 3:04:05 ET",
        "PokerStars Zoom Hand #7:  Hold'em No Limit (€5/€10) - 2012/01/02 3:04:05 CET",
        "PokerStars Home Game Hand #7: {Omaha Club (1/2)}  Hold'em No Limit (5/10) - 2020/01/02",
        "PokerStars Hand #7: Tournament #9, $1+$0.10 USD Hold'em No Limit - Level I (5/10)",
        "PokerStars Hand #7:  8-Game (Hold'em No Limit, 5/10) - 2020/01/02",
        GG.format("Tournament #9, Daily $3 Hold'em No Limit - Level5(200/400)"),
    ],
)
def test_every_kind_of_header_is_read_and_the_posts_are_trusted(first):
    assert net(stars(WALK, first)) == [-5, 5, 0]


def test_names_are_matched_longest_first_among_chat_and_idle_seats():
    stacks = {"A": 100, "A: folds": 100, "$C [x] (1)": 100, "Out": 100}
    body = (
        'A: posts small blind 5; A: folds: posts big blind 10; Out: sits out; A said, "A: bets"; '
        "*** HOLE CARDS ***; $C [x] (1) has timed out; $C [x] (1): folds; A: folds; "
        "A: folds collected\xa010 from pot"
    )
    text = stars(body, button=4, **stacks).replace("100 in chips)", "100 in chips, $2 bounty)", 1)
    assert net(text) == [-5, 5, 0]


def test_the_button_may_be_empty_and_the_small_blind_missing():
    body = "A: posts big blind 10; *** HOLE CARDS ***; B: raises 10 to 20; C: folds; A: folds"
    assert net(stars(f"{body}; B collected 20 from pot", button=6)) == [-10, 10, 0]


@pytest.mark.parametrize("post", ["B: posts big blind 4 and is all-in; ", ""])
def test_others_owe_a_whole_blind_however_a_short_one_is_logged(post):
    body = (
        f"A: posts small blind 5; {post}*** HOLE CARDS ***; C: calls 10; A: folds; {BOARD}; "
        f"{SHOWS}; C collected 2 from side pot; B collected 12 from main pot"
    )
    assert net(stars(body, A=100, B=4, C=100)) == [-5, 8, -3]


def test_a_returning_players_post_is_part_dead():
    body = BLINDS.replace("***", "C: posts small & big blinds 15; ***", 1)
    body += "; C: checks; A: folds; B: folds; C collected 30 from pot"
    assert net(stars(body)) == [-5, -10, 15]


def test_rake_and_jackpot_come_off_the_winner_and_a_wrong_payment_is_not_copied():
    body = f"{ALL_IN}; {BOARD}; {SHOWS}; B collected 200 from pot"
    text = stars(body, summary="Total pot 205 | Rake 4 | Jackpot 1 | Bingo 0")
    assert net(text) == [-5, 100, -100]
    (wrong,) = replay_text(text.replace("B collected", "C collected"))
    assert (wrong.finishing_stacks, wrong.recorded_stacks) == ((95, 200, 0), (95, 0, 200))
    assert "Rake: 5" in list(story(wrong))


def test_a_walks_uncalled_part_may_be_counted_in_the_pot():
    assert net(stars(f"{BLINDS}; C: folds; A: folds; B collected 15 from pot")) == [-5, 5, 0]


def test_a_winner_may_show_one_card_and_mucked_cards_come_from_the_summary():
    assert net(stars(f"{WALK}; B: shows [As]")) == [-5, 5, 0]
    body = f"{ALL_IN}; {BOARD}; B: shows [As Ah]; C: mucks hand; B collected 205 from pot"
    (result,) = replay_text(stars(body, summary="Total pot 205 | Rake 0; Seat 3: C mucked [Ks Kh]"))
    assert "  C is dealt Ks Kh" in list(story(result))


def test_an_absent_player_is_folded_though_all_in_and_nobody_need_call_a_raise():
    body = f"{BLINDS}; C: raises 40 to 50; A: folds; B: folds; C collected 25 from pot"
    assert net(stars(body, A=100, B=10, C=100)) == [-5, -10, 15]


def test_in_limit_a_short_all_in_is_completed_to_a_whole_bet():
    body = (
        f"{BLINDS}; C: raises 7 to 17 and is all-in; A: raises 3 to 20; B: folds; {BOARD}; "
        "A: shows [As Ah]; C: shows [Ks Kh]; A collected 44 from pot"
    )
    assert net(stars(body, header("Hold'em Limit (10/20)"), A=100, B=100, C=17)) == [27, -10, -17]


def test_a_cash_out_is_paid_in_place_of_the_pot():
    sold = "B cashed out the hand for 160 | Cash Out Fee 2"
    text = stars(f"{ALL_IN}; {BOARD}; {SHOWS}; {sold}", summary="Total pot 205 | Rake 5")
    assert net(text) == [-5, 60, -100]


def test_two_runs_and_three_share_the_pot():
    twice = f"{ALL_IN}; {SHOWS}; {FIRST}; {run('SECOND', 'Kd 4c 5d 8s Qh')}"
    assert net(stars(f"{twice}; B collected 103 from pot; C collected 102 from pot")) == [-5, 3, 2]
    thrice = f"{twice}; {run('THIRD', '2d 6c 9d Ts Qc')}; B collected 137 from pot"
    assert net(stars(f"{thrice}; C collected 68 from pot")) == [-5, 37, -32]


def test_stud_repeats_earlier_cards_opens_with_a_bet_and_bets_big_on_an_open_pair():
    body = (
        "A: posts the ante 1; B: posts the ante 1; *** 3rd STREET ***; Dealt to A [As Ad 2c]; "
        "Dealt to B [9h]; A: bets 10; B: calls 10; *** 4th STREET ***; Dealt to A [As Ad 2c] [5d]; "
        "Dealt to B [9h] [9s]; B: bets 20; A: calls 20; *** 5th STREET ***; "
        "Dealt to A [As Ad 2c 5d] [7s]; Dealt to B [9h 9s] [Kc]; B: checks; A: checks; "
        "*** 6th STREET ***; Dealt to A [As Ad 2c 5d 7s] [Jh]; Dealt to B [9h 9s Kc] [3d]; "
        "B: checks; A: checks; *** RIVER ***; Dealt to A [As Ad 2c 5d 7s Jh] [Qh]; B: checks; "
        "A: checks; *** SHOW DOWN ***; B: shows [Kd 4s 9h 9s Kc 3d 8c]; "
        "A: shows [As Ad 2c 5d 7s Jh Qh]; B collected 62 from pot"
    )
    text = stars(body, header("HORSE (7 Card Stud Limit, 10/20)"), None, A=100, B=100)
    assert net(text) == [-31, 31]


def test_a_short_bring_in_is_called_in_full():
    body = (
        "*** 3rd STREET ***; Dealt to A [Kc]; Dealt to B [3h]; Dealt to C [4h]; "
        "A: brings in for 1 and is all-in; B: calls 3; C: raises 7 to 10; B: folds"
    )
    for street, a, c in ("4th", "Qc", "5h"), ("5th", "Jd", "6s"), ("6th", "Td", "9d"):
        body += f"; *** {street} STREET ***; Dealt to A [{a}]; Dealt to C [{c}]"
    body += "; *** RIVER ***; A: shows [Kd Ks Kc Qc Jd Td 9c]; C: shows [Ac 2c 4h 5h 6s 9d 9s]"
    text = stars(
        f"{body}; C collected 7 from pot", header("Razz Limit (10/20)"), None, A=1, B=50, C=50
    )
    assert net(text) == [-1, -3, 4]


@pytest.mark.parametrize("title", ["*** FIRST DRAW ***; ", ""])
def test_a_draw_gives_only_a_count_and_may_print_a_pat_hand_again(title):
    body = (
        "B: posts small blind 5; A: posts big blind 10; *** DEALING HANDS ***; "
        f"Dealt to A [7c 5d 4h 3s 2c]; B: calls 5; A: checks; {title}"
        "A: stands pat on [7c 5d 4h 3s 2c]; Dealt to A [7c 5d 4h 3s 2c]; B: discards 2 cards; "
        "A: checks; B: checks; *** SHOW DOWN ***; A: shows [7c 5d 4h 3s 2c]; "
        "B: shows [8c 6d 4s 3h 2d]; A collected 20 from pot"
    )
    game = header("Single Draw 2-7 Lowball No Limit (5/10)")
    assert net(stars(body, game, 2, A=100, B=100)) == [10, -10]


def test_ggpokers_straddles_repeat_as_totals_and_the_house_drops_cash():
    body = (
        "Cash Drop to Pot : total $7; A: posts small blind $5; B: posts big blind $10; "
        "C: straddle $20; C: straddle $40 and is all-in; *** HOLE CARDS ***; Dealt to A ; "
        f"Dealt to B [As Ah Ad Ac]; Dealt to C ; A: folds; B: calls $30; B: shows [As Ah Ad Ac]; "
        f"C: shows [Ks Kh Kd 9c]; {BOARD}; *** SHOWDOWN ***; B collected $92 from pot"
    )
    assert net(stars(body, GG.format("PLO ($5/$10)"), A="$100", B="$100", C="$40")) == [-5, 52, -40]


def test_ggpokers_short_deck_has_a_button_blind_and_missed_blinds_are_dead():
    antes = "; ".join(f"{name}: posts the ante $2" for name in "ABC")
    body = f"{antes}; C: posts button blind $2; A: posts missed blind $1; *** HOLE CARDS ***"
    body += "; A: folds; B: raises $4 to $6; C: folds; B collected $11 from pot"
    assert net(stars(body, GG.format("ShortDeck No Limit ($2)"))) == [-3, 7, -4]


def test_each_broken_hand_is_told_with_its_line_and_the_run_goes_on():
    good = stars(WALK)
    text = stars("Hand cancelled") + good[: good.index("C: folds")] + "C: fo" + good
    text += stars(WALK.replace("C: folds; A: folds", "A: folds; C: folds")) + good
    assert errors(text) == [
        (1, "line 6: this hand was cancelled"),
        (2, "line 11: this hand is cut short: it has no summary"),
        (4, "line 43: it is C's turn"),
    ]
    assert len(list(replay_text(text))) == 5


def test_a_game_that_is_not_read_is_named_once_for_the_file():
    five = stars(WALK, GG.format("PLO-5 ($5/$10)"))
    assert errors(stars(WALK) + five * 3 + stars(WALK)) == [
        (2, "line 17: PLO-5 is not a game that cardtable reads, in this hand and 2 more")
    ]


@pytest.mark.parametrize(
    ("start", "named"),
    [
        ("***** 888poker Hand History for Game 1 *****", "888poker"),
        ("***** Hand History for Game 1 *****", "PartyPoker"),
        ("Winamax Poker - CashGame", "Winamax"),
        ('<?xml version="1.0"?>\n<session sessioncode="1">', "iPoker"),
        ("Mão PokerStars #123456789012: Hold'em No Limit", "not in English"),
    ],
)
def test_another_room_or_language_is_named_once(start, named):
    ((_, message),) = errors(f"{start}\nSeat 1\n\n" * 3)
    assert named in message


@pytest.mark.parametrize(
    ("line", "nets"),
    [("B: Pays Cashout Risk ($40)", [-5, 65, -100]), ("C: Receives Cashout ($36)", [-5, 105, -64])],
)
def test_ggpokers_cash_out_at_the_expectation_is_counted(line, nets):
    assert net(stars(f"{ALL_IN}; {BOARD}; {SHOWS}; {line}; B collected 205 from pot")) == nets


def test_cards_that_only_the_summary_shows_decide_the_pot():
    summary = "Total pot 205 | Rake 0; Seat 2: B showed [As Ah]; Seat 3: C showed [Ks Kh] and won"
    (result,) = replay_text(stars(f"{ALL_IN}; {BOARD}; C collected 205 from pot", summary=summary))
    assert (result.net, result.recorded_stacks) == ((-5, 105, -100), (95, 0, 205))


@pytest.mark.parametrize("header", ["", "PokerStars Hand #8 Hold'em", "Main PokerStars n°8 :"])
def test_a_hand_with_a_damaged_first_line_is_told_and_spoils_no_other(header):
    text = stars(WALK) + stars(WALK, header) + stars(WALK) + "PokerStars Hand #9"
    assert [hand for hand, why in errors(text) if "first line" in why] == [2, 4]
    assert len(errors(text)) == 2


@pytest.mark.parametrize(
    ("name", "game", "limit"),
    [
        ("Triple Stud (Razz Limit, 1/2)", "razz", "fixed"),
        ("Mixed NLH/PLO (Hold'em No Limit, 1/2)", "holdem", "no"),
        ("Tournament #1, Fusion Special, 10 Cap Hold'em No Limit - Level5(1/2)", "holdem", "no"),
    ],
)
def test_the_name_of_a_mix_or_a_tournament_is_not_the_game(name, game, limit):
    hand = hand_from(f"Poker Hand #1: {name}", 1)
    assert (hand.game, hand.limit) == (game, limit)
