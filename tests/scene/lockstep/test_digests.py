"""Digests as version 0.1.0 made them. A peer that makes others cannot play with that version."""

import pytest

from cardtable.scene.lockstep import digests
from tests.scene.directed import Directed

RELEASED = {
    "holdem": (
        (2, 5),
        "264504145656198207139022679353170932369",
        "272178772659640461843198387014096852322",
    ),
    "omaha8": (
        (4, 5),
        "298310342526603684912644192891178302627",
        "69742255726511292574921305943062118710",
    ),
    "stud8": (
        (7, 0),
        "310899917830883033114172345939660834442",
        "210000848138116588433340837383387396989",
    ),
    "triple-draw-27": (
        (5, 0),
        "61406940587234056429672629855946149472",
        "291922346616004863095364418665312981496",
    ),
}


@pytest.mark.parametrize("game", RELEASED)
def test_the_scene_and_the_table_have_their_released_digests(game):
    (cards, river), scene, state = RELEASED[game]
    table = Directed({"cardsPerPlayer": cards, "riverSize": river}, game=game, bots={"3": "random"})
    director, key = table.director, digests.table_key("table-7", "1")
    director.start()
    for _ in range(3):
        table.act(str(director.view(director.to_act).legal[1]))
    assert digests.digest(key, digests.scene_of(director)) == scene
    assert digests.digest(key, digests.state_of(director)) == state
