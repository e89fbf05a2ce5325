"""The events from which a table is drawn."""

import json

import pytest

from tests.scene.directed import Directed

COUNTS = {"holdem": (2, 5), "omaha": (4, 5), "stud": (7, 0), "triple-draw-27": (5, 0)}


def played(game):
    cards, river = COUNTS[game]
    dealer = {"cardsPerPlayer": cards, "riverSize": river, "occupiedSeats": [0, 2, 5], "mySeat": 2}
    table = Directed(dealer, game=game, hands=20, bots={"0": "casual", "5": "random"}).call_down()
    heard = []
    table.bus.tap(lambda name, payload: heard.append((name, json.loads(json.dumps(payload)))))
    table.director.start()
    return heard


def test_the_seats_are_told_once_before_the_first_hand():
    heard = played("holdem")
    names = [name for name, _ in heard]
    [seated] = [payload for name, payload in heard if name == "table.seated"]
    assert names.index("table.seated") < names.index("hand.started")
    assert [(seat["seat"], seat["group"], seat["bot"]) for seat in seated["seats"]] == [
        (0, "npc1", "casual"),
        (2, "player", None),
        (5, "npc0", "random"),
    ]
    assert len(seated["layout"]["allCards"]) == 11


@pytest.mark.parametrize("game", COUNTS)
def test_a_card_is_laid_on_an_empty_place_and_flipped_only_while_it_lies(game):
    lying, flips = set(), 0
    for name, payload in played(game):
        if name == "hand.started":
            lying = set()
        elif name == "cards.flip":
            flips += 1
            assert lying >= set(payload["indices"])
        elif name == "hand.event" and payload["type"] in ("deal", "board"):
            assert len(payload["indices"]) == len(payload["cards"])
            assert lying.isdisjoint(payload["indices"])
            lying |= set(payload["indices"])
        elif name == "hand.event" and payload["type"] in ("discard", "fold", "muck"):
            assert payload["indices"]
            assert lying >= set(payload["indices"])
            lying -= set(payload["indices"])
    assert flips >= 20


@pytest.mark.parametrize("game", COUNTS)
def test_each_state_holds_all_the_chips(game):
    chips = 600
    for name, payload in played(game):
        if name == "seat.rebuy":
            chips += payload["amount"]
        elif name == "table.state":
            assert sum(payload["stacks"]) + sum(payload["bets"]) + payload["pot"] == chips
