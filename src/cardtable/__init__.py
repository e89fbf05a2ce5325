"""A card room and the engine under it."""
