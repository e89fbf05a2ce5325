"""A hand of Pasur that fits a view."""

from random import Random

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.pasur.actions import play
from cardtable.games.pasur.hand import PasurHand
from cardtable.games.pasur.options import PasurOptions
from cardtable.games.pasur.state import BATCH
from cardtable.games.pasur.view import PasurView


def sample(view: PasurView, rng: Random) -> PasurHand:
    # The deck in runs: each batch, and each laying of the pool.
    runs: list[list[Card]] = []
    batches: dict[int | None, list[Card]] = {}
    moves: list[tuple[Card, tuple[Card, ...]]] = []
    sizes: list[int] = []
    for event in view.events:
        cards = [card for card in event.cards if card is not None]
        if event.type in ("deal", "pool"):
            batches[event.seat] = cards
            runs.append(cards)
            sizes.append(len(event.cards))
        elif event.type == "play":
            moves.append((cards[0], ()))
            batches[event.seat] += cards * (event.seat != view.seat)
        elif event.type == "take":
            moves[-1] = moves[-1][0], tuple(cards)
    if view.buried is not None and view.last_batch:
        # The dealer's last card lies in the deck where the pool was laid.
        runs[-1], sizes[-1] = [card for card in runs[-1] if card != view.buried], BATCH - 1
    seen = {card for run in runs for card in run}
    unseen = [card for card in FRESH_DECK if card not in seen]
    rng.shuffle(unseen)
    deck: list[Card] = []
    for run, size in zip(runs, sizes, strict=True):
        deck += run + [unseen.pop() for _ in range(size - len(run))]
    options = PasurOptions(*(getattr(view, name) for name in PasurOptions.__struct_fields__))
    hand = PasurHand(options, deck + unseen)
    for move in moves:
        hand.apply(play(*move))
    return hand
