"""The casual Pasur bot plays sensibly."""

import pytest

from cardtable import bot
from tests.games.pasur.deals import dealt, good_deals


def choices(hand):
    return {bot("casual", seed).choose(hand.view(hand.to_act)) for seed in range(8)}


def test_it_takes_the_ten_of_diamonds_before_a_plain_ten():
    assert choices(dealt("Ah 9h 9s 8h", "Td Ts Kh Qh")) == {"play Ah take Td"}


def test_it_takes_a_club_before_another_suit():
    assert choices(dealt("Qs 9h 9s 8h", "Qh Qc Kh 9d")) == {"play Qs take Qc"}


def test_it_makes_a_sur_and_keeps_its_jack():
    assert choices(dealt("3h Jh", "Ac Ad 2c 4d")) == {"play 3h take 2c 4d Ac Ad"}


def test_it_passes_up_a_capture_that_would_leave_a_sur():
    hand = dealt("6h Ks Qs Qh", "5d 2h 3h 4s")
    assert "play 6h take 5d" in hand.legal_actions()
    assert choices(hand) <= {"play Ks", "play Qs", "play Qh"}


def test_it_spends_a_jack_on_a_rich_pool_and_not_on_a_poor_one():
    assert choices(dealt("Jh 7h 7s 6h", "Td 2c Ac Kh")) == {"play Jh take 2c Td Ac"}
    assert choices(dealt("Jh 7h 7s 6h", "9d Qd Qh Kh")).isdisjoint({"play Jh take 9d"})


def test_it_does_not_throw_a_jack_into_a_pool_with_nothing_to_take():
    assert "play Jh" not in choices(dealt("Jh 7h 7s 6h", "Qc Qd Kc Kd"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_scores_half_as_much_again_as_random_play(players):
    casual, chance = bot("casual", 1), bot("random", 1)
    mine = theirs = 0
    for number, hand in enumerate(good_deals(60, players=players)):
        sides, seat = hand.view(None).sides, number % players
        while hand.to_act is not None:
            player = casual if sides[hand.to_act] == sides[seat] else chance
            hand.apply(player.choose(hand.view(hand.to_act)))
        mine += hand.payoffs[seat]
        theirs += hand.payoffs[seat - 1]
    assert mine > 1.5 * theirs
