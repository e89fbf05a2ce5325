"""The deal, the draw and the play of Hokm, rule by rule."""

import json
from pathlib import Path

import pytest

from cardtable import new_hand, shuffled_deck
from cardtable.core.cards import FRESH_DECK, Card, parse_cards
from tests.games.hokm.deals import dealt, play, play_out, refusal, stacked, suit

WORKED = json.loads((Path(__file__).parents[2] / "data/games.json").read_text(encoding="utf-8"))
DECK = shuffled_deck("hokm", 0)
LOW = "2c 5d 7h 9s Ts"


@pytest.mark.parametrize("worked", [hand for hand in WORKED if hand["game"] == "hokm"])
def test_worked_hand_plays_out_as_recorded(worked):
    hand = new_hand("hokm", deck=worked["deck"].split(), **worked["options"])
    for action in worked["actions"]:
        assert action in hand.legal_actions()
        hand.apply(action)
    assert hand.payoffs == tuple(worked["payoffs"])
    assert f"side: {'-'.join(map(str, hand.view(None).tricks))}." in worked["shows"]


@pytest.mark.parametrize(
    ("players", "starts"),
    [
        (4, [(1, 21, 37), (6, 25, 41), (11, 29, 45), (16, 33, 49)]),
        (3, [(1, 16, 28, 40), (6, 20, 32, 44), (11, 24, 36, 48)]),
        (2, [(1,), (6,)]),
    ],
)
def test_batches_go_round_from_the_hakem(players, starts):
    pack = [card for card in DECK if players != 3 or card != Card("2c")]
    hand = play(new_hand("hokm", deck=DECK, players=players, hakem=1), "", "s")
    for turn, (first, *later) in enumerate(starts):
        places = [*range(first, first + 5), *(start + n for start in later for n in range(4))]
        assert hand.view((1 + turn) % players).cards == tuple(sorted(pack[p - 1] for p in places))


def test_before_trump_each_sees_five_cards_and_the_hakems_partner_none():
    hand = new_hand("hokm", deck=DECK, hakem=3)
    assert [len(hand.view(seat).cards) for seat in range(4)] == [5, 0, 5, 5]
    assert not any(card for event in hand.view(1).events for card in event.cards)
    assert (hand.view(None).held, hand.view(None).stock) == ((5, 0, 5, 5), 37)


def test_hakem_names_any_suit_held_or_not_and_cannot_pass():
    hand = stacked("As Ks Qs Js Ts")
    assert hand.legal_actions() == ["trump c", "trump d", "trump h", "trump s"]
    assert refusal(hand, "pass") == ("unknown-action", {})
    assert refusal(hand, "play As") == ("name-trump-first", {})
    assert refusal(hand, "trump x") == ("no-such-trump", {})
    hand.apply("trump d")
    assert (hand.view(None).trump, hand.to_act) == ("d", 0)
    assert refusal(hand, "trump s") == ("wrong-phase", {})


def test_hakem_discards_three_and_then_the_other_seat_two():
    hand = play(stacked("2c 3c 4c 5c 6c 2d 3d 4d 5d 6d", players=2, hakem=1), "", "s")
    assert len(hand.legal_actions()) == 10
    assert refusal(hand, "discard 2c 3c") == ("discard-count", {"count": 3})
    assert refusal(hand, "discard 2c 2c 3c") == ("discard-count", {"count": 3})
    assert refusal(hand, "discard 2c 3c 2d") == ("not-held", {"card": "2d"})
    assert refusal(hand, "keep") == ("wrong-phase", {})
    hand.apply("discard 6c 2c 4c")
    assert refusal(hand, "discard 2d 3d 4d") == ("discard-count", {"count": 2})
    hand.apply("discard 3d 2d")
    assert (hand.view(1).cards, hand.to_act) == (parse_cards("3c 5c"), 1)


def at_the_draw():
    hand = play(stacked("2c 3c 4c 5c 6c 2d 3d 4d 5d 6d As Ks Ah Kh", players=2), "", "s")
    hand.apply("discard 2c 3c 4c")
    hand.apply("discard 2d 3d")
    return hand


@pytest.mark.parametrize(("word", "taken", "gone"), [("keep", "As", "Ks"), ("reject", "Ks", "As")])
def test_a_draw_takes_one_card_and_throws_the_other(word, taken, gone):
    hand = at_the_draw()
    assert [hand.view(seat).offered for seat in (0, 1, None)] == [Card("As"), None, None]
    hand.apply(word)
    assert hand.view(0).cards == parse_cards(f"5c 6c {taken}")
    assert hand.view(0).discards == parse_cards(f"2c 3c 4c {gone}")
    theirs = hand.view(1)
    assert (theirs.offered, theirs.discards) == (Card("Ah"), parse_cards("2d 3d"))
    assert word in [event.type for event in theirs.events]
    assert not any(card for event in theirs.events if event.seat == 0 for card in event.cards)


def test_21_draws_leave_13_cards_each_and_the_hakem_leads():
    hand, drawers = at_the_draw(), []
    while hand.view(None).phase == "draw":
        drawers.append(hand.to_act)
        hand.apply("keep")
    assert drawers == [0, 1] * 10 + [0]
    assert (hand.view(None).held, hand.view(None).stock, hand.to_act) == ((13, 13), 0, 0)


def test_leader_may_play_any_held_card_and_the_next_must_follow_suit():
    hand = play(dealt("2h As", "3h Ks", "4h", "5h"), "", "s")
    assert len(hand.legal_actions()) == 13
    assert refusal(hand, "play 3h") == ("not-held", {"card": "3h"})
    assert refusal(hand, "play 2h As") == ("unknown-action", {})
    hand.apply("play 2_of_hearts")
    assert {action.cards[0].suit for action in hand.legal_actions()} == {"h"}
    assert refusal(hand, "play Ks") == ("follow-suit", {"suit": "h"})


def test_a_void_seat_need_not_trump():
    hand = play(dealt(suit("h"), "As 2c", "", ""), "Ah", "s")
    assert {"play As", "play 2c"} <= set(hand.legal_actions())


@pytest.mark.parametrize(
    ("trump", "winner"), [("s", 2), ("saras", 2), ("naras", 1), ("tak-naras", 2)]
)
def test_the_top_card_of_the_suit_led_wins_and_leads_next(trump, winner):
    hand = dealt("Kh", "2h", "Ah", "3h", saras=True, naras=True, tak_naras=True)
    view = play(hand, "Kh 2h Ah 3h", trump).view(None)
    assert view.to_act == view.leader == view.last_winner == winner
    assert (view.board, view.last_trick, view.last_leader) == ((), parse_cards("Kh 2h Ah 3h"), 0)
    assert view.tricks[winner % 2] == sum(view.tricks) == 1


def test_in_tak_naras_low_beats_high_below_the_ace():
    assert (
        play(dealt("Kh", "3h", "Qh", "2h", tak_naras=True), "Kh 3h Qh 2h", "tak-naras").to_act == 3
    )


@pytest.mark.parametrize(("trump", "winner"), [("s", 3), ("d", 2), ("c", 0), ("saras", 0)])
def test_the_highest_trump_wins_and_any_other_suit_loses(trump, winner):
    assert (
        play(dealt(suit("h"), "2s", "Ad", "3s", saras=True), "2h 2s Ad 3s", trump).to_act == winner
    )


def test_a_forced_card_is_still_played_by_its_owner():
    hand = play(dealt(suit("h")[:-3], "2h", "", ""), "Ah", "s")
    assert (hand.to_act, hand.legal_actions()) == (1, ["play 2h"])


def test_cards_left_at_the_end_are_not_shown_and_nothing_more_is_played():
    hand = play_out(play(dealt(suit("s"), "", "", ""), "", "s"))
    view = hand.view(None)
    assert view.held == (6, 6, 6, 6)
    assert sum(card is not None for event in view.events for card in event.cards) == 28
    assert refusal(hand, "play 2s") == ("hand-over", {})


@pytest.mark.parametrize("trump", ["saras", "naras", "tak-naras"])
def test_each_way_without_trump_needs_its_own_option(trump):
    option = trump.replace("-", "_")
    others = {name: name != option for name in ("saras", "naras", "tak_naras")}
    assert refusal(stacked("", **others), f"trump {trump}") == ("no-such-trump", {})
    assert stacked("", **{option: True}).legal_actions()[4:] == [f"trump {trump}"]


def test_a_redeal_shows_the_five_cards_and_scores_nothing():
    hand = stacked(LOW, low_hand_redeal=True)
    assert hand.legal_actions()[-1] == "redeal"
    hand.apply("redeal")
    view = hand.view(None)
    assert (view.payoffs, view.result) == ((0, 0, 0, 0), "redeal")
    assert (view.events[-1].type, view.events[-1].cards) == ("redeal", parse_cards(LOW))


@pytest.mark.parametrize(("cards", "allowed"), [(LOW, False), ("2c 3c 4c 5c Jc", True)])
def test_a_redeal_needs_the_option_and_no_card_above_the_ten(cards, allowed):
    hand = stacked(cards, low_hand_redeal=allowed)
    assert "redeal" not in hand.legal_actions()
    assert refusal(hand, "redeal") == ("cannot-redeal", {})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("players", value) for value in (1, 5, "4", 4.0, None, [4])],
        *[("hakem", value) for value in (-1, 4, True, "0")],
        *[("target", value) for value in (0, True, 7.5)],
        *[(name, 1) for name in ("saras", "naras", "tak_naras", "bam", "low_hand_redeal")],
        ("dealer", 0),
    ],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        new_hand("hokm", deck=FRESH_DECK, **{name: value})


@pytest.mark.parametrize("seat", [-1, 3, True, "0"])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(ValueError, match="seat from 0 to 2"):
        new_hand("hokm", players=3).view(seat)
