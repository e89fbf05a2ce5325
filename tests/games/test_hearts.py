"""The example plugin keeps the rules of every game, and those of Hearts."""

import pytest
from msgspec.structs import replace

import cardtable
from cardtable.games import GAMES
from examples.hearts import GAME, OPENING_LEAD
from tests.games.conformance import (
    CHECKS,
    Case,
    Record,
    check_swapping_unseen_cards_changes_no_view,
)

RANKS = "23456789TJQKA"


@pytest.fixture(autouse=True)
def added():
    cardtable.add_game(GAME)
    yield
    del GAMES[GAME.id]


def check_totals(options, view):
    if view.payoffs is not None:
        assert sum(event.amount for event in view.events if event.type == "trick") == -26
        assert sum(view.payoffs) == -26 or sorted(view.payoffs) == [-26, -26, -26, 0]


def face_up(view):
    """What has been played, and what this seat passed on."""
    shown = [e for e in view.events if e.type == "play" or (e.type, e.seat) == ("pass", view.seat)]
    return [card for event in shown for card in event.cards]


def case(pass_to):
    name, options, pinned = f"hearts-{pass_to}", {"pass_to": pass_to}, frozenset({OPENING_LEAD})
    return Case(name, "hearts", 4, lambda rng: options, check_totals, face_up, pinned)


@pytest.mark.parametrize("pass_to", range(4))
def test_hearts_conforms(pass_to):
    record = Record(case(pass_to), 0)
    for check in CHECKS:
        check(record)


def test_the_swap_check_catches_a_pass_made_in_the_open(monkeypatch):
    honest = cardtable.seen_by

    def leaky(events, seat):
        return honest([replace(e, private=e.type == "deal") for e in events], seat)

    monkeypatch.setattr(cardtable, "seen_by", leaky)
    with pytest.raises(AssertionError):
        list(
            map(check_swapping_unseen_cards_changes_no_view, [Record(case(1), s) for s in range(4)])
        )


def deal(pass_to=0, swap=()):
    """Seats 0 to 3 hold the clubs, diamonds, hearts and spades, but for two swapped cards."""
    moved = dict(zip(swap, reversed(swap), strict=True))
    deck = [moved.get(rank + suit, rank + suit) for rank in RANKS for suit in "cdhs"]
    return cardtable.new_hand("hearts", deck=deck, pass_to=pass_to)


def play(hand, cards):
    for card in cards.split():
        hand.apply(f"play {card}")
    return hand


@pytest.mark.parametrize(
    ("swap", "before", "card", "reason"),
    [
        ((), "", "3c", "two of clubs leads"),
        ((), "", "2d", "cards that you hold"),
        (("3c", "3d"), "2c", "2d", "must follow suit"),
        ((), "2c 2d 2h", "Qs", "No points may fall"),
    ],
)
def test_a_refusal_says_which_rule(swap, before, card, reason):
    hand = play(deal(swap=swap), before)
    with pytest.raises(cardtable.IllegalAction, match=reason):
        play(hand, card)


def test_hearts_are_not_led_until_one_has_been_played():
    deck = [rank + suit for rank in RANKS for suit in "cdhs"]
    for one, other in (("Ac", "Ah"), ("3c", "3h")):
        here, there = deck.index(one), deck.index(other)
        deck[here], deck[there] = other, one
    hand = play(cardtable.new_hand("hearts", deck=deck, pass_to=0), "2c 2d Ac 2s")
    assert hand.legal_actions() == ["play 3c"]
    play(hand, "3c 3s 4c 3d")
    with pytest.raises(cardtable.IllegalAction, match="not broken"):
        play(hand, "Ah")
    assert "play Ah" in play(hand, "5c 4d 2h 4s").legal_actions()


@pytest.mark.parametrize("pass_to", [1, 2, 3])
def test_passed_cards_arrive_once_everyone_has_passed(pass_to):
    hand = deal(pass_to)
    for suit in "cdh":
        hand.apply(f"pass 2{suit} 3{suit} 4{suit}")
    assert cardtable.Card("2c") not in hand.view(pass_to).cards
    hand.apply("pass 2s 3s 4s")
    assert (hand.to_act, hand.legal_actions()) == (pass_to, ["play 2c"])


def test_taking_every_point_costs_everyone_else_26():
    hand = deal()
    while hand.to_act is not None:
        hand.apply(hand.legal_actions()[0])
    assert hand.payoffs == (0, -26, -26, -26)
