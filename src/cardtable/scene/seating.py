"""`PokerSeating`: three counts and the layout made from them. It has no events."""

from msgspec import Struct

from cardtable.core.layout import Layout, build_layout
from cardtable.core.layout.parts import check_count
from cardtable.core.layout.plan import MOST_PLACES
from cardtable.scene.world import World


class PokerSeating:
    """The scene component that says where the cards lie, from three counts in `properties`.

    After changing `cards_per_player`, `river_size` or `npc_count`, call `invalidate_layout()`.
    Raises `ValueError` if a count is out of range or the layout would have over 520 places.
    """

    class Properties(Struct, frozen=True, rename="camel"):
        cards_per_player: int = 2
        river_size: int = 5
        npc_count: int = 3

    def __init__(self, properties: Properties | None = None) -> None:
        given = properties or self.Properties()
        check_count("cardsPerPlayer", given.cards_per_player, 52)
        check_count("riverSize", given.river_size, 52)
        check_count("npcCount", given.npc_count, 51)
        self.cards_per_player = given.cards_per_player
        self.river_size = given.river_size
        self.npc_count = given.npc_count
        places = self.cards_per_player * (self.npc_count + 1) + self.river_size
        if places > MOST_PLACES:
            raise ValueError(
                f"cardsPerPlayer {self.cards_per_player}, riverSize {self.river_size} and npcCount "
                f"{self.npc_count} need {places} places: the most is {MOST_PLACES}"
            )
        self._layout: Layout | None = None

    def attach(self, world: World) -> None:
        """Do nothing: a seating listens to no events."""

    def get_layout(self) -> Layout:
        """The layout, with jitter: the same object until `invalidate_layout()`."""
        if self._layout is None:
            self._layout = build_layout(self.cards_per_player, self.river_size, self.npc_count)
        return self._layout

    def invalidate_layout(self) -> None:
        """Make the next `get_layout()` plan afresh."""
        self._layout = None


def collect_seating_layout(world: World) -> Layout | None:
    """Return the layout of the first active `PokerSeating` in `world`, or `None` if there is none.

    Raises `ValueError` if `world` is not a `World`.
    """
    if not isinstance(world, World):
        raise ValueError(f"world must come from load_scene, not {world!r:.40}")
    seating = world.find(PokerSeating)
    return seating.get_layout() if seating else None
