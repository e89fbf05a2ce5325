"""The casual Hokm player does what a sensible relative would."""

import pytest

from cardtable import bot, new_hand, shuffled_deck
from tests.games.hokm.cases import SWITCHES
from tests.games.hokm.deals import dealt, play, stacked, suit

HOUSE = dict.fromkeys(SWITCHES, True)


def choice(hand):
    return bot("casual").choose(hand.view(hand.to_act))


@pytest.mark.parametrize(
    ("cards", "action"),
    [
        ("4h 7h Jh As 2c", "trump h"),
        ("Kd 8d 9s 7s 6c", "trump d"),
        ("Ac Ad Ah Ks Kh", "trump saras"),
        ("2c 2d 2h 3s 3h", "trump naras"),
        ("Ac Ad 2h 2s 3h", "trump tak-naras"),
        ("7c 8d 9h 7s 8s", "redeal"),
    ],
)
def test_it_names_the_trump_that_suits_its_cards(cards, action):
    assert choice(stacked(cards, **HOUSE)) == action


@pytest.mark.parametrize(("offered", "word"), [("2s", "keep"), ("Ad", "keep"), ("9d", "reject")])
def test_it_builds_a_hand_of_trumps_and_honours(offered, word):
    hand = play(stacked(f"3s Ah 9c 4d 8h 2c 3c 4c 5c 6c {offered}", players=2), "", "s")
    assert choice(hand) == "discard 4d 8h 9c"
    hand.apply(choice(hand))
    hand.apply("discard 2c 3c")
    assert choice(hand) == word


@pytest.mark.parametrize(
    ("trick", "trump", "card"),
    [("5h Kh 6h", "s", "3h"), ("5h 4h 6h", "s", "9h"), ("Kh 6h 5h", "naras", "3h")],
    ids=["partner-has-it", "wins-cheaply", "upside-down"],
)
def test_last_to_play_it_spends_no_more_than_it_must(trick, trump, card):
    mine = "Ah 9h 3h " + suit("d")[:29]
    assert choice(play(dealt(*trick.split(), mine, **HOUSE), trick, trump)) == f"play {card}"


@pytest.mark.parametrize(("trick", "card"), [("Ah 5h 6h", "3s"), ("5h Ah 6h", "4d")])
def test_it_ruffs_low_but_never_its_partners_winner(trick, card):
    mine = "Ks 3s " + suit("d")[:32]
    assert choice(play(dealt(*trick.split(), mine), trick, "s")) == f"play {card}"


def test_it_does_not_lead_a_winner_that_a_rival_is_known_to_ruff():
    mine, void = "Ah Kh Ac 3c 4c 5c 6c 7c 8h 9h 2s 3s 4s", "2c Kc " + suit("d")[:32]
    assert choice(play(dealt(mine, void, "2h", "3h"), "Ah 4d 2h 3h", "s")) != "play Kh"


@pytest.mark.parametrize(("players", "least"), [(2, 0.85), (3, 0.5), (4, 0.78)])
def test_it_beats_random_players_under_every_house_rule(players, least):
    results = []
    for number in range(150):
        deck = shuffled_deck("relatives", number)
        hand = new_hand("hokm", deck=deck, players=players, hakem=number % players, **HOUSE)
        bots = [bot("random" if side else "casual", number) for side in hand.view(None).sides]
        while hand.to_act is not None:
            hand.apply(bots[hand.to_act].choose(hand.view(hand.to_act)))
        if any(hand.payoffs):
            results.append(hand.payoffs[0] > 0)
    assert sum(results) / len(results) >= least
