"""Draws: the discards, their replacements, and a deck that runs dry."""

from random import Random

import pytest

from cardtable.core.cards import parse_cards
from cardtable.core.shuffle import Stream, shuffled_deck, stream_key
from cardtable.games import new_hand
from tests.games.poker.hands import deal, play, raises, refusal, told

HOLES = "Kh2c7h4d5s Qc3d8h9sTd"
DECK = shuffled_deck("dry")


def at_the_draw(stacks=(50, 50), actions="call, check", game="triple-draw-27", **options):
    return deal(stacks, actions, game=game, holes=HOLES, board="As Ah Ad", **options)


def throw_all(hand):
    """Play one draw in which each seat throws every card, and return those cards."""
    while hand.view(None).phase == "bet":
        hand.apply(hand.legal_actions()[1])
    thrown = []
    for _ in range(sum(hand.view(None).in_hand)):
        thrown += hand.legal_actions()[-1].cards
        hand.apply(hand.legal_actions()[-1])
    return thrown


def reshuffled(cards, earlier):
    cards = sorted(cards)
    Stream(stream_key(" ".join(map(str, DECK)), earlier)).shuffle(cards)
    return cards


def as_dealt(hand, seats):
    return [c for row in zip(*(hand.view(s).cards for s in seats), strict=True) for c in row]


def test_every_discard_is_listed_with_its_cards_in_fresh_deck_order():
    view = at_the_draw().view(0)
    assert (view.phase, view.street, view.to_call) == ("draw", "first-draw", 0)
    assert (len(set(view.legal)), view.legal[:2]) == (32, ("stand-pat", "discard 2c"))
    last = view.legal[-1]
    assert (last, last.verb) == ("discard 2c 4d 5s 7h Kh", "discard")
    assert last.cards == parse_cards("2c4d5s7hKh")


def test_actions_of_a_draw_behave_as_their_list():
    legal = at_the_draw().legal_actions()
    listed = list(legal)
    assert (legal, repr(legal), len(legal)) == (listed, repr(listed), 32)
    assert [legal[place] for place in range(-32, 32)] == listed * 2
    assert (legal[3:9:2], "discard 2c Kh" in legal) == (listed[3:9:2], True)


@pytest.mark.parametrize("text", ["discard 7h Kh", "DISCARD K♥, 7_of_hearts", "discard Kh7h"])
def test_discards_are_read_in_any_order_and_spelling(text):
    hand = at_the_draw()
    hand.apply(text)
    assert hand.view(0).cards == parse_cards("2c4d5s")


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        ("discard 2c Qc", "not-held"),
        ("discard 2c 2c", "named-twice"),
        ("discard", "unknown-action"),
        ("discard 1x", "unknown-action"),
        ("fold", "must-draw"),
        ("check", "must-draw"),
    ],
)
def test_bad_draw_is_refused_and_changes_nothing(action, rule):
    hand = at_the_draw()
    assert refusal(hand, action).rule == rule
    assert hand.view(0) == at_the_draw().view(0)


def test_no_discard_during_the_betting():
    assert refusal(at_the_draw(actions="call"), "discard 2c").rule == "must-bet"


def test_draw_starts_left_of_the_button_but_replacements_at_the_lowest_seat():
    hand = play(at_the_draw(button=0), "discard Qc, discard Kh 7h")
    assert hand.view(0).cards == parse_cards("2c4d5s As Ad")
    assert hand.view(1).cards == parse_cards("3d8h9sTd Ah")


def test_others_see_only_how_many_cards_were_thrown():
    view = play(at_the_draw(), "discard Kh 7h").view(1)
    assert (view.events[-1].cards, view.hands[0]) == ((None, None), (None,) * 3)


def test_all_in_seats_draw_to_the_end_and_only_then_show():
    hand = play(at_the_draw([2, 2], "call"), "stand-pat," * 5)
    assert (hand.view(None).street, told(hand, "show")) == ("third-draw", [])
    assert play(hand, "stand-pat").payoffs == (-2, 2)


@pytest.mark.parametrize(("game", "bet"), [("draw5", 4), ("triple-draw-27", 2)])
def test_second_round_has_the_big_bet_only_in_a_game_of_two(game, bet):
    assert raises(play(at_the_draw(game=game), "stand-pat, stand-pat")) == [bet]


def test_empty_deck_takes_this_draws_discards_if_there_are_no_others():
    hand = new_hand("triple-draw-27", deck=DECK, stacks=[99] * 6)
    thrown = throw_all(hand)
    assert as_dealt(hand, range(6)) == DECK[30:] + reshuffled(thrown, 0)[:8]


def test_empty_deck_takes_folded_hands_first_and_counts_its_reshuffles():
    hand = play(new_hand("triple-draw-27", deck=DECK, stacks=[99] * 6), "fold")
    seats = (0, 1, 3, 4, 5)
    first = throw_all(hand)
    folded = reshuffled(hand.view(2).cards, 0)
    assert as_dealt(hand, seats) == DECK[30:] + folded[:3]
    throw_all(hand)
    assert as_dealt(hand, seats) == folded[3:] + reshuffled(first, 1)[:23]
    assert hand.copy().reshuffled == (tuple(folded), tuple(reshuffled(first, 1)))


@pytest.mark.parametrize(("game", "seats"), [("triple-draw-27", 6), ("badugi", 8)])
def test_full_table_survives_an_empty_deck(game, seats):
    rng = Random(game)
    for number in range(20):
        hand = new_hand(game, deck=shuffled_deck(game, number), stacks=[99] * seats)
        while hand.to_act is not None:
            legal = hand.legal_actions()
            hand.apply(rng.choice(legal[-6:]) if legal[0] == "stand-pat" else legal[1])
            held = [card for seat in range(seats) for card in hand.view(seat).cards]
            assert len(set(held)) == len(held)
        assert told(hand, "reshuffle")
        assert (len(held), sum(hand.payoffs)) == (seats * len(hand.view(0).cards), 0)
