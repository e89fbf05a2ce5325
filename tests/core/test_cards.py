"""Cards, their texts, and decks."""

import copy
import pickle

import pytest

from cardtable.core.cards import FRESH_DECK, Card, checked_deck, parse_cards


def test_fresh_deck_runs_by_rank_and_then_suit():
    assert [str(card) for card in FRESH_DECK] == [r + s for r in "23456789TJQKA" for s in "cdhs"]


@pytest.mark.parametrize("text", ["Td", "tD", "10d", "10♦", "T♦\ufe0f", " 10_OF_Diamonds "])
def test_card_is_read_from_any_spelling(text):
    card = Card(text)
    assert (f"{card}", card.name, card.rank, card.suit) == ("Td", "10_of_diamonds", "T", "d")


def test_there_is_one_object_for_each_card():
    for card in FRESH_DECK:
        assert Card(str(card)) is Card(card.name) is Card(card) is card
        assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card


def test_two_of_clubs_is_true_like_any_card():
    assert Card("2c")


@pytest.mark.parametrize("text", ["", "1s", "Qx", "QsQ", 7, None, b"Qs"])
def test_anything_else_is_no_card(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card(text)


@pytest.mark.parametrize("cards", ["As10h", "As, Th", "ace_of_spades T♥", ["As", Card("Th")]])
def test_several_cards_are_read_from_a_text_or_a_sequence(cards):
    assert parse_cards(cards) == (Card("As"), Card("Th"))


@pytest.mark.parametrize("form", [list, tuple, iter, lambda deck: " ".join(map(str, deck))])
def test_deck_keeps_its_order_in_any_form(form):
    assert checked_deck(form(FRESH_DECK[::-1])) == FRESH_DECK[::-1]


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (list(FRESH_DECK[1:]), "deck has 51 cards"),
        ([*FRESH_DECK, Card("As")], "deck has 53 cards"),
        ([*FRESH_DECK[1:], Card("As")], "deck holds As twice and lacks 2c"),
        ([*FRESH_DECK[1:], "2x"], "deck: '2x' is not a card"),
        (list(range(52)), "deck: 0 is not a card"),
        (52, "deck must be a sequence"),
    ],
)
def test_bad_deck_is_told_its_fault(deck, message):
    with pytest.raises(ValueError, match=message):
        checked_deck(deck)
