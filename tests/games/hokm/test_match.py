"""The sides, the hakem and the target of a match of Hokm."""

import pytest

from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.core.match import Standing
from cardtable.games import find_game, new_hand

HOKM = find_game("hokm")


@pytest.mark.parametrize("sides", [(0, 1), (0, 1, 2), (0, 1, 0, 1)])
def test_only_four_players_have_partners_and_they_sit_opposite(sides):
    seats = HOKM.match.seats(len(sides))
    assert tuple(map(seats.team, range(len(sides)))) == sides
    assert new_hand("hokm", players=len(sides)).view(None).sides == sides


@pytest.mark.parametrize(
    ("players", "shown", "hakem"),
    [(4, "Kd 2c 5h 9s 3d Ah", 1), (3, "Kd 5h 9s 3d Ah", 1), (2, "Kd 2c 5h 9s 3d Ah", 1)],
)
def test_the_first_ace_makes_the_hakem(players, shown, hakem):
    top = parse_cards("Kd 2c 5h 9s 3d Ah As")
    deck = [*top, *(card for card in FRESH_DECK if card not in top)]
    assert HOKM.match.opening(deck, players) == (parse_cards(shown), hakem)
    assert HOKM.match.opening(FRESH_DECK, players)[1] == (2 if players == 3 else 0)


def test_the_first_hand_goes_to_the_drawn_hakem_with_the_house_rules():
    house = {**HOKM.house, "bam": True, "target": 3}
    options = HOKM.match.options(Standing(players=3, house=house, scores=[0] * 3, opener=2))
    view = new_hand("hokm", **options).view(None)
    assert (view.players, view.hakem, view.bam, view.target) == (3, 2, True, 3)


@pytest.mark.parametrize(
    ("hakem", "payoffs", "then"),
    [(3, (0, 1, 0, 1), 3), (3, (3, 0, 3, 0), 0), (0, (0, 0, 1), 1), (1, (0, 0), 1)],
    ids=["wins", "loses", "whoever-won", "redeal"],
)
def test_the_hakem_stays_until_another_side_scores(hakem, payoffs, then):
    last = {"last_options": {"hakem": hakem}, "last_payoffs": payoffs}
    standing = Standing(players=len(payoffs), house=HOKM.house, scores=payoffs, hands=1, **last)
    assert HOKM.match.options(standing)["hakem"] == then


def test_the_first_side_to_reach_the_target_wins():
    scores = ([6, 6], [6, 7], [9, 6, 0])
    assert [HOKM.match.winner(score, HOKM.house) for score in scores] == [None, 1, 0]
    assert HOKM.match.winner([0, 3], {"target": 3}) == 1
