"""From a scene's JSON to a `World`.

Components are all built, then checked against each other, and only then attached, so that a world
is either whole or refused. Every refusal is a `SceneError` that starts with the file's name.
"""

import os
import warnings
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardtable.core.text import Text, TextError, read_text
from cardtable.scene.consistency import check_agreement
from cardtable.scene.dealer import DeckDealer
from cardtable.scene.director import PokerTableDirector
from cardtable.scene.lenient_json import JsonError, parse_json
from cardtable.scene.properties import as_object, read_properties, read_value, shown, suggestion
from cardtable.scene.seating import PokerSeating
from cardtable.scene.world import Entity, World

MOST_BYTES = 1_000_000
MOST_ENTITIES = 10_000

# Each class is built from its nested struct `Properties`, and has `attach(world)`.
COMPONENTS: dict[str, Any] = {
    "DeckDealer": DeckDealer,
    "PokerSeating": PokerSeating,
    "PokerTableDirector": PokerTableDirector,
}

_SCENE_KEYS = ("name", "entities")
_ENTITY_KEYS = ("tags", "active", "components")
# A name at least this similar to a known one is taken to be a misspelling of it.
_SLIP = 0.8
_MOST_WARNINGS = 20


class SceneError(ValueError):
    """A scene that cannot be loaded. The message names the file, the place and the cause."""


class SceneWarning(UserWarning):
    """Warns of a part of a scene that loads but does nothing here, or of a guessed encoding."""


def load_scene(path_or_mapping: str | os.PathLike[str] | Mapping[str, Any]) -> World:
    """Load a scene from the path of its file, or from its parsed JSON, and return its `World`.

    Raises `SceneError` if the scene cannot be read or its components disagree. An unknown component
    or key that does no harm gives a `SceneWarning`.

    >>> world = load_scene({"Table": {"components": {"PokerSeating": {"npcCount": 1}}}})
    >>> list(world.find(PokerSeating).get_layout().groups)
    ['player', 'river', 'npc0']
    """
    if isinstance(path_or_mapping, str | os.PathLike):
        file = os.fspath(path_or_mapping)
        world, notes = read_scene(_read(file), file)
    else:
        world, notes = _load(path_or_mapping, "scene", "", guessed=False)
    for note in notes:
        warnings.warn(note, SceneWarning, stacklevel=2)
    return world


def read_scene(text: Text, file: str) -> tuple[World, list[str]]:
    """Load a scene from the text of `file`, and return its `World` and its warnings."""
    try:
        scene = parse_json(text.content)
    except JsonError as error:
        raise SceneError(f"{file}, {error}") from None
    return _load(scene, file, Path(file).stem, guessed=text.guessed)


def _load(scene: object, file: str, name: str, *, guessed: bool) -> tuple[World, list[str]]:
    notes: list[str] = []
    with _within(file):
        world = _build_world(scene, name, notes)
        if guessed:
            _check_guess(world)
            notes.insert(0, "not saved as UTF-8, so letters outside ASCII are read as Windows-1252")
        check_agreement(world)
        _attach(world)
    if len(notes) > _MOST_WARNINGS:
        notes[_MOST_WARNINGS:] = [f"and {len(notes) - _MOST_WARNINGS} more warnings"]
    return world, [f"{file}: {note}" for note in notes]


def _read(file: str) -> Text:
    try:
        return read_text(file, most_bytes=MOST_BYTES)
    except TextError as error:
        raise SceneError(str(error)) from None


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise SceneError(f"{place}: {error}") from None


def _build_world(given: object, name: str, notes: list[str]) -> World:
    scene = as_object(given, "a scene")
    if "entities" in scene or any(_belongs_to_scene(*member) for member in scene.items()):
        notes += _spare_keys(scene, _SCENE_KEYS)
        if "entities" not in scene:
            raise ValueError('a scene with a "name" needs "entities" too')
        name = read_value("name", scene.get("name"), str | None) or name
        entities = as_object(scene["entities"], "entities")
    elif "components" in scene:
        entities = {"Table": scene}
    elif any(_is_lone_component(key, value) for key, value in scene.items()):
        entities = {"Table": {"components": scene}}
    else:
        entities = scene
    if len(entities) > MOST_ENTITIES:
        raise ValueError(f"there are {len(entities):,} entities: the most is {MOST_ENTITIES:,}")
    world = World(name)
    first_notes: dict[str, str] = {}
    for key, value in entities.items():
        with _within(place := f"entity {shown(key)}"):
            world.entities[key] = _build_entity(key, value, own := list[str]())
        for note in own:
            first_notes.setdefault(note, f"{place}: {note}")
    notes += first_notes.values()
    return world


def _belongs_to_scene(key: str, value: object) -> bool:
    """Whether this is a scene's name or its misspelt `entities`, and so not an entity."""
    if not isinstance(value, Mapping):
        return key == "name"
    holds_entities = any(isinstance(v, Mapping) and "components" in v for v in value.values())
    return holds_entities and bool(suggestion(key, ["entities"], _SLIP))


def _is_lone_component(key: str, value: object) -> bool:
    return key in COMPONENTS and isinstance(value, Mapping) and "components" not in value


def _build_entity(name: str, given: object, notes: list[str]) -> Entity:
    keys = as_object(given, "an entity")
    for key in COMPONENTS.keys() & keys:
        raise ValueError(f'{key} belongs inside "components": {{ }}')
    notes += _spare_keys(keys, _ENTITY_KEYS)
    tags = read_value("tags", keys.get("tags"), tuple[str, ...] | None) or ()
    entity = Entity(name, tags, read_value("active", keys.get("active", True), bool))
    for kind, value in as_object(keys.get("components", {}), "components").items():
        if component := COMPONENTS.get(kind):
            with _within(kind):
                entity.components[kind] = component(read_properties(component.Properties, value))
        else:
            entity.components[kind] = value
            hint = suggestion(kind, COMPONENTS, _SLIP)
            notes.append(f"unknown component {shown(kind)} is kept but does nothing{hint}")
    return entity


def _spare_keys(given: Mapping[str, object], known: Collection[str]) -> Iterator[str]:
    """Refuse a misspelt key, and yield a warning for any other that does not start with `$`."""
    absent = [key for key in known if key not in given]
    for key in given:
        if key not in known and not key.startswith("$"):
            if hint := suggestion(key, absent, _SLIP):
                raise ValueError(f"unknown key {shown(key)}{hint}")
            yield f"unknown key {shown(key)} is ignored"


def _check_guess(world: World) -> None:
    """A wrong letter in a name is harmless, but in a room code it means another deck."""
    for entity in world.entities.values():
        dealer = entity.components.get("DeckDealer")
        if isinstance(dealer, DeckDealer) and not dealer.room_code.isascii():
            raise ValueError(
                f"entity {shown(entity.name)}: DeckDealer: roomCode has letters outside ASCII, and "
                "the file's encoding leaves them in doubt: save it as UTF-8"
            )


def _attach(world: World) -> None:
    for kind, component in COMPONENTS.items():
        for entity, found in world.find_all(component):
            with _within(f"entity {shown(entity.name)}: {kind}"):
                found.attach(world)
