"""Options, and how hands add up to a match."""

import pytest

from cardtable import new_hand
from cardtable.core.match import Standing
from cardtable.games import find_game

PASUR = find_game("pasur")


def test_by_default_two_play_and_the_last_seat_deals():
    view = new_hand("pasur").view(None)
    assert (view.players, view.dealer, view.scores, view.target) == (2, 1, (0, 0), 62)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("players", value) for value in (1, 5, "2", 2.0, [2], None)],
        *[("dealer", value) for value in (-1, 2, True)],
        *[("scores", value) for value in ([0], [0, 0, 0], [0, -1], [0, 1.5], "00", 0, {0, 1})],
        *[("sur_limit", value) for value in (-1, "50", False)],
        *[("target", value) for value in (0, None, True)],
        ("surs_cancel", 1),
        ("last_batch_sur", "yes"),
        ("picture_sur", None),
        ("hakem", 0),
    ],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        new_hand("pasur", **{name: value})


def test_the_last_seat_deals_first_and_the_deal_moves_on_with_the_scores():
    options, dealers = None, []
    for hands in range(5):
        standing = Standing(players=4, house=PASUR.house, scores=(hands, 9), last_options=options)
        options = PASUR.match.options(standing)
        view = new_hand("pasur", **options).view(None)
        assert view.scores == (hands, 9)
        dealers.append(view.dealer)
    assert dealers == [3, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("scores", "winner"), [([61, 3], None), ([3, 62], 1), ([70, 64], 0), ([65, 65, 63], None)]
)
def test_a_side_wins_at_the_target_if_it_leads_alone(scores, winner):
    assert PASUR.match.winner(scores, PASUR.house) == winner


def test_only_four_play_in_partnerships():
    assert PASUR.match.seats(4).partner(1) == 3
    assert [PASUR.match.seats(3).team(seat) for seat in range(3)] == [0, 1, 2]
