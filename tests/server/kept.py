"""What a room has kept of a table, read through its routes."""

import json
from collections import Counter

BETTING = {"fold", "check", "call", "bet", "raise"}


def get(table, path, token=None):
    return table.request("GET", path, token).raise_for_status()


def poker_moves(replay):
    """Each seat and action of a hand, in order."""

    def action(event):
        return f"raise {event['amount']}" if event["type"] in ("bet", "raise") else event["type"]

    return [(e["seat"], action(e)) for e in replay["events"] if e["type"] in BETTING]


def match_actions(table):
    """The actions of each hand."""
    return [json.loads(line)["actions"] for line in get(table, "/hands/export").text.splitlines()]


def check_chips(table, replays):
    """The ledger says what all the table's hands paid, and no chip came from nowhere."""
    won = Counter()
    for replay in replays:
        won.update(dict(enumerate(replay["view"]["payoffs"])))
    accounts = get(table, "/ledger").json()["accounts"]
    assert {account["seat"]: account["net"] for account in accounts} == won
    assert sum(account["stack"] - account["bought"] for account in accounts) == 0
