"""A socket's messages, turned back into a view."""

import json

import msgspec

import cardtable
from cardtable.client.views import ViewBuilder


def test_a_dead_blind_stays_among_the_hands_events():
    view = cardtable.new_hand("holdem", stacks=[50] * 4, dead_blinds=[2]).view(2)
    table = json.loads(msgspec.json.encode(view, enc_hook=str))
    builder = ViewBuilder()
    builder.update({"table": table, "events": [{"type": "hand"}, *table["events"]]})
    assert builder.view() == view
    assert (view.events[0].type, view.pot, view.bets[2]) == ("dead-blind", 1, 0)
