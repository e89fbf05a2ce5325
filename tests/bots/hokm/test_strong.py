"""The strong Hokm player: its guesses, its rollouts and its choices."""

from itertools import chain, islice
from random import Random

import pytest

from cardtable import bot, new_hand, shuffled_deck
from cardtable.bots.hokm.strong.deals import deals, unseen_cards
from cardtable.bots.hokm.strong.rollout import Rollout, card_bits
from cardtable.bots.levels import advise
from cardtable.core.cards import parse_cards
from tests.games.hokm.cases import SWITCHES
from tests.games.hokm.deals import dealt, play, stacked, suit

HOUSE = dict.fromkeys(SWITCHES, True)
TABLES = [(players, trump) for players in (2, 3, 4) for trump in ("h", "naras")]


def advice(hand):
    return advise(hand.view(hand.to_act), Random(1))


def bits(cards, trump):
    return sum(card_bits(trump)[card] for card in cards)


def positions(players, trump, number=0):
    """A hand before each card, as played by bots that no guess is modelled on."""
    deck = shuffled_deck("strong", number)
    hand = play(new_hand("hokm", deck=deck, players=players, hakem=1, **HOUSE), "", trump)
    player = bot("random", seed=number)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        if view.phase == "play":
            yield hand, view
        hand.apply(player.choose(view))


@pytest.mark.parametrize(("players", "trump"), [*TABLES, (2, "saras"), (4, "tak-naras")])
def test_it_plays_legally_and_a_seed_repeats_it(players, trump):
    deck = shuffled_deck(trump, players)
    hand = new_hand("hokm", deck=deck, players=players, hakem=players - 1, **HOUSE)
    assert advice(hand) == advice(hand)
    assert advice(hand).action in hand.legal_actions()
    hand.apply(f"trump {trump}")
    while hand.to_act is not None:
        chosen = advice(hand)
        assert chosen.action in hand.legal_actions()
        if hand.to_act == 0:
            assert advice(hand) == chosen
        hand.apply(chosen.action)


@pytest.mark.parametrize(("players", "trump"), TABLES)
def test_guessed_deals_fit_all_that_was_seen(players, trump):
    voids, checked = set(), 0
    for hand, view in chain.from_iterable(positions(players, trump, n) for n in range(3)):
        if not view.last_trick and not view.board:
            voids.clear()
        checked += len(voids)
        if len(trick := view.board or view.last_trick) > 1 and trick[-1].suit != trick[0].suit:
            leader = view.leader if view.board else view.last_leader
            voids.add(((leader + len(trick) - 1) % players, trick[0].suit))
        known = sum(unseen_cards(view, trump)) + bits(view.cards, trump)
        for deal in islice(deals(view, view.seat, trump, Random(1)), 5):
            assert tuple(map(int.bit_count, deal)) == view.held
            assert deal[view.seat] == bits(hand.view(view.seat).cards, trump)
            assert sum(deal).bit_count() == sum(view.held)
            assert not sum(deal) & ~known
            assert not any(deal[s] & bits(parse_cards(suit(void)), trump) for s, void in voids)
    assert checked


def test_the_hakem_is_guessed_to_be_long_in_trumps():
    view = play(dealt("Ah", "2h 3s 4s", "3h", "4h"), "Ah", "s").view(1)
    spades = bits(parse_cards(suit("s")), "s")
    guesses = list(islice(deals(view, 1, "s", Random(1)), 300))
    hakem, partner = (sum((deal[seat] & spades).bit_count() for deal in guesses) for seat in (0, 2))
    assert hakem > 1.15 * partner


@pytest.mark.parametrize(("players", "trump"), TABLES)
def test_a_rollout_of_the_last_card_agrees_with_the_rules(players, trump):
    for number in range(5):
        *_, (hand, view) = positions(players, trump, number)
        (last,) = [e.cards[0] for e in hand.view(None).events if e.type == "play"][-1:]
        deal = [bits(hand.view(seat).cards, trump) for seat in range(players)]
        deal[view.seat] += bits([last], trump)
        worth = Rollout(view, view.seat, trump).worth(deal, bits([last], trump))
        assert (worth > 0) == (hand.payoffs[view.seat] > 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_names_its_long_suit(players):
    chosen = advice(stacked("Ah Kh 7h 3c 2s", players=players))
    assert (chosen.action, chosen.reason) == ("trump h", "trump")


def test_it_asks_for_a_redeal_only_with_poor_prospects():
    assert advice(stacked("3c 4d 5h 2s 3s", low_hand_redeal=True)).action == "redeal"
    assert advice(stacked("6h 7h 8h 9h Th", low_hand_redeal=True)).action == "trump h"


@pytest.mark.parametrize(
    ("trick", "card", "reason"),
    [
        ("5h Kh 6h", "3h", "partner-has-it"),
        ("5h 4h 6h", "9h", "takes-trick"),
        ("Ah 4h 6h", "3h", "saves-cards"),
    ],
)
def test_last_to_play_it_spends_no_more_than_it_must(trick, card, reason):
    mine = "Qh 9h 3h As 8s 4s Kd 7d 5d 2d Jc 6c 3c"
    chosen = advice(play(dealt(*trick.split(), mine), trick, "s"))
    assert (chosen.action, chosen.reason) == (f"play {card}", reason)
