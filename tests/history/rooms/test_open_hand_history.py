"""The habits of Open Hand History's writers."""

import json

import pytest

from cardtable.history import convert, replay_text
from tests.history.rooms.logs import BLINDS, BOARD, errors, net, stars

BODY = f"{BLINDS}; C: raises 90 to 100; A: folds; B: calls 90; {BOARD}; B: shows [As Ah]"
(READ,) = replay_text(stars(f"{BODY}; C: shows [Ks Kh]; B collected 205 from pot"))
TEXT = convert(READ, "ohh")


@pytest.mark.parametrize("around", ["{0}{0}", "{0}\n\n{0}\n", "[{0},\n{0}]"])
def test_hands_may_be_indented_or_listed(around):
    text = around.format(json.dumps(json.loads(TEXT), indent=2))
    assert [result.net for result in replay_text(text)] == [(-5, 105, -100)] * 2


def test_a_call_that_is_labelled_a_raise_is_judged_by_its_amount():
    assert net(TEXT.replace('"Call"', '"Raise"')) == [-5, 105, -100]


def test_the_showdown_may_stand_anywhere_and_a_round_may_lack_cards():
    hand = json.loads(TEXT)
    rounds = hand["ohh"]["rounds"]
    rounds.insert(1, rounds.pop())
    del rounds[0]["cards"], rounds[1]["cards"]
    assert net(json.dumps(hand)) == [-5, 105, -100]


def test_another_schema_is_told_by_its_line():
    ((hand, message),) = errors(TEXT + '{"ohh": {"hand": []}}\n' + TEXT)
    assert (hand, message[:47]) == (2, "line 3: this is no hand of Open Hand History: O")
