"""Tables written as scene JSON: the layout, the deal and the game, for any engine to draw."""

from cardtable.scene.bus import EventBus
from cardtable.scene.dealer import DeckDealer, create_game_rng
from cardtable.scene.director import PokerTableDirector
from cardtable.scene.loader import SceneError, SceneWarning, load_scene
from cardtable.scene.seating import PokerSeating, collect_seating_layout
from cardtable.scene.world import Entity, World

__all__ = [
    "DeckDealer",
    "Entity",
    "EventBus",
    "PokerSeating",
    "PokerTableDirector",
    "SceneError",
    "SceneWarning",
    "World",
    "collect_seating_layout",
    "create_game_rng",
    "load_scene",
]
