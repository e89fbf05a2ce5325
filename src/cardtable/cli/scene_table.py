"""The table that `cardtable serve --scene` opens.

A scene gives the game, the seats, the stakes and the bots. Its room code is not used: whoever
holds a seed knows every card, so the room draws its own.
"""

import asyncio
from typing import Any

import click

from cardtable.cli.scenes import open_scene
from cardtable.scene import DeckDealer, Entity, PokerSeating, PokerTableDirector, World
from cardtable.server.room import Address, Room
from cardtable.store.interface import Journal, StoreError
from cardtable.table.refusal import Refusal


def open_scene_table(scene: str, journal: Journal, address: Address) -> tuple[str, str]:
    """Store the scene's table, close the journal, and return the link and the host's token."""

    async def open_table() -> tuple[str, str]:
        try:
            room = Room(journal, address)
            code, token = await room.open_table(*table_of(open_scene(scene)))
            return room.link(code), token
        finally:
            await journal.close()

    try:
        return asyncio.run(open_table())
    except (ValueError, Refusal, StoreError) as error:
        raise click.ClickException(f"{scene}: {error}") from None


def table_of(world: World) -> tuple[dict[str, Any], dict[int, str]]:
    """The table's settings, and its bots by seat. Raises `ValueError` if the scene is no game."""
    seating = world.find(PokerSeating)
    if not world.find(DeckDealer):
        if not seating:
            raise ValueError("there is no DeckDealer or PokerSeating on an active entity")
        counts = DeckDealer.Properties(
            seating.npc_count + 1, seating.cards_per_player, seating.river_size
        )
        _add(world, DeckDealer(counts))
    director = world.find(PokerTableDirector)
    if not director:
        director = PokerTableDirector(PokerTableDirector.Properties())
        _add(world, director)
        director.attach(world)
    given, occupied = director.properties, director.dealer.occupied_seats
    chosen = {"blinds": given.blinds, "ante": given.ante, "limit": given.limit}
    settings = {
        "game": director.game.id,
        "seats": seating.npc_count + 1 if seating else len(occupied),
        "stack": given.stack,
        **{name: value for name, value in chosen.items() if value},
    }
    # A room's seats have no gaps, so the bots keep their order but not their numbers.
    return settings, {occupied.index(seat): level for seat, level in director.bots.items()}


def _add(world: World, component: object) -> None:
    kind = type(component).__name__
    world.entities[f"default {kind}"] = Entity(kind, components={kind: component})
