"""Actions and their refusal."""

import pickle

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import parse_cards


def test_action_stands_for_its_text():
    action = Action("raise 12", amount=12)
    assert (action, str(action), action.verb) == ("raise 12", "raise 12", "raise")
    assert action in {"raise 12"}


def test_action_keeps_its_parts_through_a_pickle():
    cards = parse_cards("2c 7h")
    action = pickle.loads(pickle.dumps(Action("discard 2c 7h", 3, iter(cards))))
    assert (action.verb, action.amount, action.cards) == ("discard", 3, cards)


def test_refusal_is_a_value_error_that_keeps_its_rule_through_a_pickle():
    error = pickle.loads(pickle.dumps(IllegalAction("too small", "raise-too-small", least=8)))
    assert isinstance(error, ValueError)
    assert (str(error), error.rule, error.details) == ("too small", "raise-too-small", {"least": 8})
