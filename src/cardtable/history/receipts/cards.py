"""The first claim: each card that the viewer saw is the one committed to at its place."""

from collections import Counter
from collections.abc import Mapping

from cardtable.core import commitments
from cardtable.core.cards import Card
from cardtable.history.receipts.form import Opening, Receipt, ReceiptError
from cardtable.history.receipts.order import Place, Places

_GIVING = ("deal", "draw")
_PARTING = ("play", "discard")
_SHOWING = ("show", "reveal", "redeal")


def check_openings(receipt: Receipt, places: Places) -> dict[Place, str]:
    """Check every opening, and that none is missing. Return the cards opened."""
    due = {
        (at, index): (card, places[at][index])
        for at in sorted(places)
        for index, card in enumerate(receipt.events[at].cards)
        if card
    }
    opened: dict[Place, str] = {}
    for opening in receipt.openings:
        where = f"event {opening.event}"
        if (key := (opening.event, opening.index)) not in due:
            raise ReceiptError(f"{where} has an opening too many, for its card {opening.index}")
        card, place = due.pop(key)
        if opening.card != card:
            raise ReceiptError(f"{where} has {card}, but {opening.card} was opened for it")
        if (opening.pack, opening.position) != place:
            raise ReceiptError(
                f"{card} in {where} came from position {opening.position} of pack {opening.pack}, "
                f"but the deal order gives position {place.position} of pack {place.pack}"
            )
        # Each position and each card has one commitment, so neither can be opened in two ways.
        _check_commitments(receipt, opening)
        opened[place] = card
    for (at, _), (card, _) in due.items():
        raise ReceiptError(f"{card} in event {at} was never opened")
    return opened


def _check_commitments(receipt: Receipt, opening: Opening) -> None:
    pack, card, position = receipt.packs[opening.pack], opening.card, opening.position
    bound = receipt.table, receipt.deal.hand, opening.pack
    by_position = commitments.position_commitment(*bound, position, card, opening.salts[0])
    if by_position != pack.by_position[position]:
        raise ReceiptError(f"{card} is not the card that was committed to at position {position}")
    if (
        commitments.card_commitment(*bound, card, position, opening.salts[1])
        != pack.by_card[Card(card)]
    ):
        raise ReceiptError(
            f"{card} was not committed to position {position}: it may have been dealt twice"
        )


def check_holdings(receipt: Receipt, places: Places, known: Mapping[Place, str]) -> None:
    """Each card that a seat played, threw or showed was its own, as far as the cards are known."""
    # `None` counts a seat's unknown cards. An unseen discard leaves all of its cards possible.
    held: dict[int | None, Counter[str | None]] = {}
    owners: dict[str, int | None] = {}
    reshuffled = len(receipt.packs) > 1
    for at, event in enumerate(receipt.events):
        own = held.setdefault(event.seat, Counter())
        if event.type in _GIVING and at in places:
            own.update(known.get(place) for place in places[at])
            for card in filter(None, event.cards):
                if own[card] > 1:
                    raise ReceiptError(f"{card} in event {at} was dealt to a seat that held it")
        elif event.type in _PARTING + _SHOWING:
            for card in filter(None, event.cards):
                if not own[card] and own[None] and (reshuffled or card not in known.values()):
                    own.update({None: -1, card: 1})
                if not own[card]:
                    raise ReceiptError(f"seat {event.seat} did not hold {card} in event {at}")
                # A folded hand that is turned over may have gone into a reshuffle.
                spent = reshuffled and event.type == "reveal"
                if not spent and owners.setdefault(card, event.seat) != event.seat:
                    raise ReceiptError(f"{card} in event {at} was another seat's as well")
                if event.type in _PARTING:
                    own[card] -= 1
                if event.type == "discard":
                    del owners[card]
                elif event.type == "play":
                    # Nobody may come up with it again.
                    owners[card] = -1
