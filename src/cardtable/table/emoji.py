"""The avatars and reactions that a table knows. The page offers the same, in the same order."""

from cardtable.table.players import Player

# Each is one character from 2016 or before, so every phone can draw it.
AVATARS = tuple("🦊🐼🦁🐸🦉🐯🐙🐨🦄🐧🐢🐰🐻🐱🐶🐵🌹🌵🍉🎩")
REACTIONS = tuple("👍👏😂😮😢🔥")


def avatar_of(player: Player) -> str:
    """The player's own choice, or else one that differs from those of whoever came just before."""
    return player.avatar or AVATARS[(player.account - 1) % len(AVATARS)]
