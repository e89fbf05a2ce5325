"""Where cards lie on the table: a static plan made from three counts. It draws nothing."""

from cardtable.core.layout.ellipse import compute_npc_seats
from cardtable.core.layout.parts import (
    CARD_LENGTH,
    CARD_WIDTH,
    Group,
    Layout,
    NpcSeat,
    Point,
    Transform,
)
from cardtable.core.layout.plan import build_layout, resolve_flip_indices

__all__ = [
    "CARD_LENGTH",
    "CARD_WIDTH",
    "Group",
    "Layout",
    "NpcSeat",
    "Point",
    "Transform",
    "build_layout",
    "compute_npc_seats",
    "resolve_flip_indices",
]
