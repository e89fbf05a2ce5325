"""The count at the end of a hand."""

import pytest

from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.pasur.scoring import count
from cardtable.games.pasur.view import Count
from tests.games.pasur.cases import cards_and_points_add_up
from tests.games.pasur.deals import random_turns


def piles_with(*clubs):
    left = [card for card in FRESH_DECK if card.suit == "c"]
    return [[left.pop() for _ in range(many)] for many in clubs]


def test_the_count_is_itemised():
    few = parse_cards("Td 2c As Jh Jd")
    mine, theirs = count([few, [c for c in FRESH_DECK if c not in few]], [1, 0], cancel=True)
    assert mine == Count(1, 0, ten_of_diamonds=3, two_of_clubs=2, aces=1, jacks=2, surs=5, total=13)
    assert theirs == Count(12, 7, 0, 0, aces=3, jacks=2, surs=0, total=12)


@pytest.mark.parametrize(
    ("clubs", "points"),
    [((6, 7), [0, 7]), ((5, 4, 4), [7, 0, 0]), ((5, 3, 5), [0, 7, 0]), ((6, 6, 1), [0, 0, 7])],
)
def test_most_clubs_score_seven_and_a_tie_gives_them_to_the_third_seat(clubs, points):
    assert [c.most_clubs for c in count(piles_with(*clubs), [0] * len(clubs), True)] == points


@pytest.mark.parametrize(
    ("surs", "cancel", "points"),
    [
        ((3, 1), True, [10, 0]),
        ((3, 1, 1), True, [10, 0, 0]),
        ((2, 1, 0), True, [10, 5, 0]),
        ((3, 1), False, [15, 5]),
    ],
)
def test_surs_cancel_by_the_fewest_unless_the_house_says_not(surs, cancel, points):
    assert [c.surs for c in count(piles_with(*(13, 0, 0)[: len(surs)]), surs, cancel)] == points


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_deal_always_totals_twenty_plus_surs(players):
    ends = [view for *_, view in random_turns(60, players=players) if view.count]
    assert any(any(view.surs) for view in ends)
    for view in ends:
        cards_and_points_add_up({}, view)
