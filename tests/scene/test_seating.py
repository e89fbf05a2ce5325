"""A seating is three counts and a cached layout."""

from cardtable import build_layout
from cardtable.scene import PokerSeating, collect_seating_layout, load_scene


def entity(npcs, **keys):
    return {"components": {"PokerSeating": {"npcCount": npcs}}, **keys}


def test_the_layout_is_cached_until_it_is_invalidated():
    seating = PokerSeating()
    layout = seating.get_layout()
    assert layout.groups == build_layout(2, 5, 3).groups
    seating.npc_count = 1
    assert seating.get_layout() is layout
    seating.invalidate_layout()
    assert list(seating.get_layout().groups) == ["player", "river", "npc0"]


def test_the_first_active_entity_with_a_seating_gives_the_layout():
    world = load_scene({"A": {}, "B": entity(1, active=False), "C": entity(2), "D": entity(3)})
    seating = world.entities["C"].components["PokerSeating"]
    assert collect_seating_layout(world) is seating.get_layout()


def test_without_an_active_seating_there_is_no_layout():
    assert collect_seating_layout(load_scene({"B": entity(1, active=False)})) is None
