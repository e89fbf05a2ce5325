"""The strong Pasur bot: its model agrees with the rules, it reads the table, and it plays well."""

from random import Random

import pytest

from cardtable import bot
from cardtable.bots.pasur.strong.decide import advise
from cardtable.bots.pasur.strong.heaps import KINDS, Catches
from cardtable.bots.pasur.strong.reading import Reading
from cardtable.bots.pasur.strong.rollout import Rollouts
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.pasur.captures import moves
from tests.games.pasur.deals import dealt, good_deals, random_turns


def advice(hand):
    return advise(hand.view(hand.to_act), Random(1))


def guesses(view, many):
    seen = {*view.cards, *view.board, *(card for pile in view.piles for card in pile)}
    unseen = [card for card in FRESH_DECK if card not in seen]
    reading, rng = Reading(view, unseen, Rollouts(view, unseen)), Random(1)
    return [reading.deal(rng) for _ in range(many)]


def play_until(hand, stock):
    player = bot("casual", 1)
    while (view := hand.view(hand.to_act)).stock > stock:
        hand.apply(player.choose(view))
    return hand


def best_lead(hand):
    """Seat 0's lead if both play perfectly, by trying everything in the real game."""
    if hand.to_act is None:
        return hand.payoffs[0] - hand.payoffs[1]
    leads = [best_lead(after(hand, action)) for action in hand.legal_actions()]
    return min(leads) if hand.to_act else max(leads)


def after(hand, action):
    twin = hand.copy()
    twin.apply(action)
    return twin


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "options",
    [{}, {"sur_limit": 0, "dealer": 0}, {"last_batch_sur": True, "picture_sur": False}],
)
def test_its_moves_are_legal_and_repeatable(players, options):
    turns = list(random_turns(2, players=players, surs_cancel=not options, **options))[-48:]
    assert turns
    for view, _, _ in turns[::9] + turns[-4:]:
        chosen = advise(view, Random(3))
        assert chosen.action in view.legal
        assert chosen == advise(view, Random(3))


def test_a_rollout_takes_the_richest_capture_that_the_rules_allow():
    catches = Catches(clubs_open=True)

    def heap(cards):
        return sum(catches.heaps[card] for card in cards)

    for view, _, _ in random_turns(6):
        for card in view.cards:
            richest = max(heap(taken) for _, taken in moves([card], view.board))
            assert catches[heap(view.board)][KINDS[card]] == richest


@pytest.mark.parametrize("last_batch_sur", [False, True])
def test_two_players_last_batch_is_played_perfectly(last_batch_sur):
    for hand in good_deals(6, last_batch_sur=last_batch_sur):
        lead = best_lead(play_until(hand, stock=0))
        while hand.to_act is not None:
            hand.apply(advice(hand).action)
            assert best_lead(hand) == lead


def test_a_seat_that_left_the_ten_of_diamonds_is_seldom_given_an_ace():
    def aces(pool):
        hand = dealt("Ks 8h 8s 8d", pool, second="6h 6s 6d 6c")
        hand.apply("play Ks")
        deals = guesses(hand.view(1), 300)
        return sum(card in parse_cards("Ac Ad Ah As") for deal in deals for card in deal[0])

    assert 4 * aces("Td Qh Qd 9h") < aces("9d Qh Qd 9h")


@pytest.mark.parametrize("players", [3, 4])
def test_the_buried_jack_is_guessed_for_the_dealers_last_batch_only(players):
    hand = dealt("5h 6h 7h 8h", "Jh 9d 9h Kh", stock="9s", players=players)
    jack = hand.view(0).buried
    assert not any(jack in cards for deal in guesses(hand.view(0), 50) for cards in deal)
    view = play_until(hand, stock=0).view(0)
    for deal in guesses(view, 50):
        assert jack in deal[view.dealer]
        assert len({card for cards in deal for card in cards}) == 4 * players


def test_it_makes_a_sur_and_says_so():
    chosen = advice(dealt("3h Jh", "Ac Ad 2c 4d"))
    assert (chosen.action, chosen.reason) == ("play 3h take 2c 4d Ac Ad", "sur")


def test_it_spends_a_jack_on_a_rich_pool_and_counts_the_points():
    chosen = advice(dealt("Jh 7h 7s 6h", "Td 2c Ac Kh"))
    assert (chosen.action, chosen.details) == ("play Jh take 2c Td Ac", {"points": 7})


def test_it_does_not_throw_a_jack_into_a_pool_with_nothing_to_take():
    assert advice(dealt("Jh 7h 7s 6h", "Qc Qd Kc Kd")).action != "play Jh"
