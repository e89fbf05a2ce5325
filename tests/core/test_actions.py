"""Actions and their refusal."""

import pickle

import pytest

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import parse_cards


def test_action_stands_for_its_text():
    action = Action("raise 12", amount=12)
    assert (action, str(action), action.verb) == ("raise 12", "raise 12", "raise")
    assert action in {"raise 12"}


@pytest.mark.parametrize(
    ("text", "amount", "cards"),
    [
        ("raise 6", 6, ""),
        ("play Qs", 0, "Qs"),
        ("play 10♥ take As, 3c", 0, "Th As 3c"),
        ("discard 7h2c", 0, "7h 2c"),
        ("trump s", 0, ""),
        ("stand-pat", 0, ""),
        pytest.param("raise " + "9" * 5000, 0, "", id="endless"),
    ],
)
def test_action_reads_its_parts_from_its_text(text, amount, cards):
    action = Action(text)
    assert (action.amount, action.cards) == (amount, parse_cards(cards))


def test_action_reads_the_part_that_it_is_not_given():
    assert Action("bid 3 Qs", cards=parse_cards("Qs")).amount == 3
    assert Action("bid 3 Qs", amount=3).cards == parse_cards("Qs")


def test_action_keeps_its_parts_through_a_pickle():
    cards = parse_cards("2c 7h")
    action = pickle.loads(pickle.dumps(Action("discard 2c 7h", 3, iter(cards))))
    assert (action.verb, action.amount, action.cards) == ("discard", 3, cards)


def test_refusal_is_a_value_error_that_keeps_its_rule_through_a_pickle():
    error = pickle.loads(pickle.dumps(IllegalAction("too small", "raise-too-small", least=8)))
    assert isinstance(error, ValueError)
    assert (str(error), error.rule, error.details) == ("too small", "raise-too-small", {"least": 8})
