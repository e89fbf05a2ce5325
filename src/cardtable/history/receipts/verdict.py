"""All the checks of a receipt, and what it proves once it has passed them."""

from msgspec import Struct

from cardtable.core import commitments
from cardtable.core.cards import FRESH_DECK
from cardtable.games import GAMES
from cardtable.history.receipts.cards import check_holdings, check_openings
from cardtable.history.receipts.form import Receipt, ReceiptError
from cardtable.history.receipts.order import deal_order
from cardtable.history.receipts.seed import check_promise, check_secret, first_pack


class Verdict(Struct, frozen=True):
    """What a receipt proves. Any that passes proves that the deck was fixed first."""

    fingerprint: str
    opened: int
    """The cards that were checked against their commitments."""
    doubt: str | None
    """Why it does not also prove that nobody picked the deck; `None` if it does."""
    rerolls: tuple[str, ...]


def verify(receipt: Receipt) -> Verdict:
    """Check a receipt, or raise a `ReceiptError` that names the first check that fails."""
    _check_game(receipt)
    check_promise(receipt)
    places = deal_order(receipt)
    opened = check_openings(receipt, places)
    known = opened if receipt.secret is None else check_secret(receipt, receipt.secret)
    for place, card in opened.items():
        if known[place] != card:
            raise ReceiptError(f"{card} is not the card that the secret puts there")
    check_holdings(receipt, places, known)
    pack = receipt.packs[0]
    fingerprint = commitments.fingerprint(pack.by_position, pack.by_card)
    return Verdict(fingerprint, len(opened), _doubt(receipt), _rerolls(receipt))


def _check_game(receipt: Receipt) -> None:
    deal, packs = receipt.deal, receipt.packs
    game = GAMES.get(deal.game)
    if game is None or not game.provable:
        raise ReceiptError(f"{deal.game!r:.40} is not one of the games that have receipts")
    if deal.players not in game.players:
        raise ReceiptError(f"{game.name} is not played by {deal.players}")
    reshuffles = sum(event.type == "reshuffle" for event in receipt.events)
    if [pack.pack for pack in packs] != list(range(reshuffles + 1)):
        raise ReceiptError("there must be pack 0 and then one for each reshuffle, in order")
    if (size := len(packs[0].by_position)) != (due := len(first_pack(deal, FRESH_DECK))):
        raise ReceiptError(f"the deck has {size} cards, but this game has {due}")


def _doubt(receipt: Receipt) -> str | None:
    promised = receipt.promised
    if receipt.secret is None:
        return (
            "the receipt has no secret, which is revealed only once a hand is over, "
            "and in poker only at a table made with revealSeed"
        )
    if receipt.nonce is None:
        return "this page gave no nonce, so it cannot tell who chose the others"
    if receipt.seat is None:
        return "it is a spectator's receipt, and only a seat gives a nonce"
    if receipt.nonce not in receipt.deal.nonces:
        return "this page's nonce was not used"
    if promised is None or not promised.closed:
        return "this page did not see all the commitments before the deal"
    return None


def _rerolls(receipt: Receipt) -> tuple[str, ...]:
    deal = receipt.deal
    own = receipt.nonce and commitments.nonce_commitment(receipt.table, deal.hand, receipt.nonce)
    rerolls = [
        "this page's own nonce was left out"
        if given.commitment == own
        else f"the nonce of seat {given.seat} was withheld"
        for given, nonce in zip(deal.commitments, deal.nonces, strict=True)
        if nonce is None
    ]
    why = GAMES[deal.game].match.skipped_for
    checked = "which the secret bears out" if receipt.secret else "which only the secret can show"
    rerolls += [f"deck {n} was skipped as {why}, {checked}" for n in range(deal.first, deal.number)]
    return tuple(rerolls)
