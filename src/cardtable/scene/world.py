"""A loaded scene: its entities, in the file's order, and the bus that their components share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from cardtable.scene.bus import EventBus

C = TypeVar("C")


@dataclass
class Entity:
    """A named set of components in a scene. An unknown component is kept as its JSON value."""

    name: str
    tags: tuple[str, ...] = ()
    active: bool = True
    components: dict[str, object] = field(default_factory=dict)


@dataclass
class World:
    """A scene that `load_scene` has loaded: its entities by name, and their shared event bus."""

    name: str = ""
    entities: dict[str, Entity] = field(default_factory=dict)
    bus: EventBus = field(default_factory=EventBus, repr=False, compare=False)

    def find(self, kind: type[C]) -> C | None:
        """Return the first component of class `kind` on an active entity, or `None`."""
        return next((component for _, component in self.find_all(kind)), None)

    def find_all(self, kind: type[C]) -> Iterator[tuple[Entity, C]]:
        """Each component of this class on an active entity, with that entity."""
        for entity in self.entities.values():
            for component in entity.components.values():
                if entity.active and isinstance(component, kind):
                    yield entity, component
