from random import Random

import pytest
from msgspec.structs import replace

from cardtable import bot, new_hand, shuffled_deck
from cardtable.bots.levels import advise
from cardtable.bots.poker.strong_stud_draw import GAMES, stud
from cardtable.bots.poker.strong_stud_draw.reading import stories
from cardtable.core.cards import parse_cards
from cardtable.core.events import Event
from cardtable.games.poker.variants import VARIANTS


def view_after(game, cards, actions):
    """The heads-up view after `actions`, where a number discards so many. `cards` are dealt."""
    wanted = parse_cards(cards)
    deck = shuffled_deck("strong", 0)
    places = [deck.index(card) for card in play(game, deck, actions).cards]
    deck = [card for card in deck if card not in wanted]
    for place, card in sorted(zip(places, wanted, strict=True)):
        deck.insert(place, card)
    view = play(game, deck, actions)
    assert set(view.cards) == set(wanted)
    return view


def play(game, deck, actions):
    hand = new_hand(game, deck=deck, stacks=[200, 200])
    for action in actions:
        legal = hand.view(hand.to_act).legal
        if isinstance(action, int):
            hand.apply(next(draw for draw in legal if len(draw.cards) == action))
        else:
            hand.apply(next(move for move in legal if move.verb == action))
    return hand.view(hand.to_act)


def choices(view):
    return {advise(view, Random(seed)).action for seed in range(5)}


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
@pytest.mark.parametrize("game", GAMES)
def test_strong_is_legal_and_repeatable_at_every_size_of_table(game, limit):
    for seats in range(2, VARIANTS[game].most_players + 1):
        stacks = [(200, 9, 40)[seat % 3] for seat in range(seats)]
        hand = new_hand(game, deck=shuffled_deck(limit, seats), stacks=stacks, limit=limit)
        other = bot("random", seats)
        while (seat := hand.to_act) is not None:
            view = hand.view(seat)
            if seat:
                hand.apply("call" if "call" in view.legal else other.choose(view))
            else:
                advice = advise(view, Random(1))
                assert advice == advise(view, Random(1))
                hand.apply(advice.action)
        assert sum(hand.payoffs) == 0


@pytest.mark.parametrize("game", ["stud", "stud8", "razz"])
def test_strong_plays_on_when_the_deck_runs_short_and_the_last_card_is_shared(game):
    hand = new_hand(game, deck=shuffled_deck("short", 0), stacks=[200] * 8)
    while not (view := hand.view(hand.to_act)).board:
        hand.apply(next(move for move in ("check", "call", "bring-in") if move in view.legal))
    assert advise(view, Random(0)).action in view.legal


def test_a_queen_low_stands_against_a_draw_and_is_broken_against_a_pat_hand():
    cards = "Qc 8d 5h 4s 3c"
    assert choices(view_after("single-draw-27", cards, ["call", "check", 3])) == {"stand-pat"}
    raised = ["raise", "raise", "call", 0]
    assert choices(view_after("single-draw-27", cards, raised)) == {"discard Qc"}


def test_the_best_hand_raises_and_a_hopeless_one_folds_to_a_pat_hand():
    betting = ["raise", "raise", "call", 0, 0, "raise"]
    best = choices(view_after("draw5", "Ac Ad Ah As 2c", betting))
    assert {action.verb for action in best} == {"raise"}
    assert choices(view_after("draw5", "9c 7d 4h 3s 2c", betting)) == {"fold"}


def test_a_raise_points_to_a_better_hand_than_a_call():
    def leaning(action):
        (story,) = stories(view_after("badugi", "Ac 2d 3h Ks", [action])).values()
        return story.odds[0][-1] / story.odds[0][20]

    assert leaning("raise") > 1 > leaning("call")


def test_cards_that_were_folded_face_up_are_never_pictured_again():
    view = view_after("stud", "Ac Ad Ah", ["bring-in"])

    def four_aces(view):
        ends = stud.pictures(view, Random(0)).own
        return sum(high >> 16 == 0x7D for high, _ in ends)

    dead = Event("deal", 2, cards=tuple(parse_cards("As")))
    assert four_aces(view) > 0
    assert four_aces(replace(view, events=(dead, *view.events))) == 0


def test_a_fair_hand_only_calls_a_rival_who_never_stops_raising():
    view = view_after("draw5", "Ac Ad 9h 5s 2c", ["raise"] * 7)
    assert choices(view) == {"call"}
