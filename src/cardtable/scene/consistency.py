"""What the active components of one scene must agree on. An error names both sides."""

from cardtable.scene.dealer import DeckDealer
from cardtable.scene.properties import shown
from cardtable.scene.seating import PokerSeating
from cardtable.scene.world import Entity, World

_SHARED_COUNTS = {"cardsPerPlayer": "cards_per_player", "riverSize": "river_size"}


def check_agreement(world: World) -> None:
    """Raise a `ValueError` unless the dealers and seatings describe one table that a deck fills."""
    dealers = [(_label(*found), found[1]) for found in world.find_all(DeckDealer)]
    seatings = [(_label(*found), found[1]) for found in world.find_all(PokerSeating)]
    counted: list[tuple[str, DeckDealer | PokerSeating]] = [*dealers, *seatings]
    for label, component in counted[1:]:
        first_label, first = counted[0]
        for name, attribute in _SHARED_COUNTS.items():
            if (one := getattr(first, attribute)) != (other := getattr(component, attribute)):
                raise ValueError(
                    f"{name} is {one} in {first_label} but {other} in {label}: "
                    "give both the same value"
                )
    if len(dealers) > 1:
        raise ValueError(
            f"{dealers[0][0]} and {dealers[1][0]} would both answer every request: "
            'give one of them "active": false'
        )
    if dealers and seatings:
        dealer_label, dealer = dealers[0]
        seating_label, seating = min(seatings, key=lambda found: found[1].npc_count)
        if (occupied := len(dealer.occupied_seats)) > seating.npc_count + 1:
            raise ValueError(
                f"{dealer_label} deals to {occupied} seats (occupiedSeats or playerCount) but "
                f"{seating_label} has npcCount {seating.npc_count}: it needs {occupied - 1} or more"
            )
    # Under a director the cards of a game without a river follow the hand, whose rules know what
    # to do when eight-handed stud runs out.
    directed = any(
        e.active and "PokerTableDirector" in e.components for e in world.entities.values()
    )
    for label, dealer in dealers:
        if dealer.places > 52 and (dealer.river_size or not directed):
            raise ValueError(f"{label}: {dealer.shortage()}")


def _label(entity: Entity, component: object) -> str:
    return f"{type(component).__name__} of entity {shown(entity.name)}"
