"""Forced bets, and who opens."""

from tests.games.poker.hands import deal, play, raises, told

FORCED = ("ante", "small-blind", "big-blind", "post")


def test_antes_go_in_before_blinds_and_a_short_seat_posts_what_it_has():
    hand = deal([50, 4, 50], blinds=(2, 4), ante=3)
    assert told(hand, *FORCED) == [
        *[("ante", seat, 3) for seat in range(3)],
        ("small-blind", 0, 2),
        ("big-blind", 1, 1),
    ]
    assert [event.detail for event in hand.view(None).events[3:5]] == ["", "all-in"]


def test_antes_are_no_part_of_the_bet():
    view = deal([50] * 3, blinds=(2, 4), ante=3).view(None)
    assert (view.pot, view.bets, view.to_call) == (9, (2, 4, 0), 4)


def test_blinds_sit_left_of_the_button_and_the_next_seat_opens():
    hand = deal([50] * 5, button=2)
    assert (hand.view(None).bets, hand.to_act) == ((0, 0, 0, 1, 2), 0)


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last():
    hand = deal([50, 50], button=0)
    assert (hand.view(None).bets, hand.to_act) == ((1, 2), 0)
    assert play(hand, "call, check").to_act == 1


def test_short_big_blind_is_called_and_raised_as_if_whole():
    hand = deal([100, 3, 100, 100], blinds=(5, 10))
    assert (hand.view(None).to_call, raises(hand)) == (10, [20, 100])


def test_without_blinds_the_buttons_left_opens_for_the_largest_ante():
    hand = deal([50] * 3, ante=[2, 5, 2], button=0)
    assert (hand.to_act, hand.legal_actions()) == (1, ["fold", "check", "raise 5", "raise 45"])


def test_empty_seat_is_not_dealt_in_and_may_hold_the_button():
    hand = deal([50, None, 50, None, 50], button=1, ante=1, blinds=(1, 2))
    view = hand.view(1)
    assert (view.button, view.to_act, view.cards, view.best) == (1, 0, (), None)
    assert (view.stacks, view.bets) == ((49, 0, 48, 0, 47), (0, 0, 1, 0, 2))
    assert view.in_hand == (True, False, True, False, True)
    assert play(hand, "fold, fold").payoffs == (-1, 0, -2, 0, 3)


def test_two_players_among_empty_seats_are_heads_up():
    assert deal([None, 50, None, 50], button=1).view(None).bets == (0, 1, 0, 2)


def test_dead_small_blind_is_not_posted():
    hand = deal([None, 50, 50, 50], blind_seats=(None, 1))
    assert (told(hand, *FORCED), hand.to_act) == ([("big-blind", 1, 2)], 2)


def test_newcomers_post_is_live_and_does_not_change_who_opens():
    hand = deal([50] * 5, posts=[3])
    assert (told(hand, "post"), hand.to_act) == ([("post", 3, 2)], 2)
    assert play(hand, "call").legal_actions() == ["fold", "check", "raise 4", "raise 50"]
