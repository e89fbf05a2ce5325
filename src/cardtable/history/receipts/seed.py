"""The second claim: the deck is the shuffle of a secret and nonces that were all fixed blind."""

from collections.abc import Sequence

from cardtable.core import commitments
from cardtable.core.actions import Misdeal
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.shuffle import Stream, shuffled_deck, stream_key
from cardtable.games import GAMES
from cardtable.history.receipts.form import Pack, Receipt, ReceiptDeal, ReceiptError
from cardtable.history.receipts.order import Place


def check_promise(receipt: Receipt) -> None:
    """The deal keeps what was promised, and each nonce is the one committed to."""
    deal, promised = receipt.deal, receipt.promised
    if len(deal.nonces) != len(deal.commitments):
        raise ReceiptError("the deal does not have one nonce, or null, for each commitment")
    for given, nonce in zip(deal.commitments, deal.nonces, strict=True):
        if (
            nonce
            and commitments.nonce_commitment(receipt.table, deal.hand, nonce) != given.commitment
        ):
            raise ReceiptError(f"the nonce of seat {given.seat} is not the one it committed to")
    if not 0 <= deal.number - deal.first <= GAMES[deal.game].match.most_skipped:
        raise ReceiptError(f"deck {deal.first} was due, but deck {deal.number} was dealt")
    if promised is None:
        return
    if (promised.hand, promised.number) != (deal.hand, deal.first):
        raise ReceiptError("the deal's hand or deck number is not the one that was promised")
    if promised.commitment != deal.commitment:
        raise ReceiptError("the server changed its commitment to its secret after promising it")
    if promised.closed and promised.commitments != deal.commitments:
        raise ReceiptError("the players' commitments changed after they were closed")
    for given, nonce in zip(deal.commitments, deal.nonces, strict=True):
        if nonce is None and given.commitment in promised.revealed:
            raise ReceiptError(f"the server had the nonce of seat {given.seat}, but left it out")


def first_pack(deal: ReceiptDeal, deck: Sequence[Card]) -> list[Card]:
    """`deck` less the cards that the game leaves out."""
    return list(GAMES[deal.game].pack(deck, deal.players))


def check_secret(receipt: Receipt, secret: str) -> dict[Place, str]:
    """Rebuild the deal from its secret, and return every card of every pack."""
    table, deal = receipt.table, receipt.deal
    if commitments.seed_commitment(table, deal.hand, secret) != deal.commitment:
        raise ReceiptError("the revealed secret is not the one that the server committed to")
    seed = commitments.mix(table, deal.hand, secret, deal.nonces)
    for number in range(deal.first, deal.number):
        _check_skipped(receipt, shuffled_deck(seed, number), number)
    deck = shuffled_deck(seed, deal.number)
    known: dict[Place, str] = {}
    for pack in receipt.packs:
        cards = _reshuffle(receipt, seed, pack, deck) if pack.pack else first_pack(deal, deck)
        if pack != _committed(receipt, seed, pack.pack, cards):
            raise ReceiptError(f"pack {pack.pack} is not the one that the secret and nonces give")
        known |= {Place(pack.pack, position): str(card) for position, card in enumerate(cards)}
    return known


def _check_skipped(receipt: Receipt, deck: Sequence[Card], number: int) -> None:
    game, players = GAMES[receipt.deal.game], receipt.deal.players
    if drawn := game.match.opening(deck, players):
        hakem = next(event.seat for event in receipt.events if event.type == "deal")
        if drawn[1] != hakem:
            raise ReceiptError(f"deck {number} was skipped, but it does not draw this hakem")
        return
    try:
        game.deal(deck, {"players": players})
    except Misdeal:
        return
    raise ReceiptError(f"deck {number} was skipped, but it is no misdeal")


def _reshuffle(receipt: Receipt, seed: str, pack: Pack, deck: Sequence[Card]) -> list[Card]:
    """The right order for the cards that a later pack holds. Unseen discards decide which do."""
    absent = _committed(receipt, seed, pack.pack, []).by_card
    cards = [card for card in FRESH_DECK if pack.by_card[card] != absent[card]]
    Stream(stream_key(" ".join(map(str, deck)), pack.pack - 1)).shuffle(cards)
    return cards


def _committed(receipt: Receipt, seed: str, pack: int, cards: Sequence[Card]) -> Pack:
    bound = receipt.table, receipt.deal.hand, pack
    positions = {str(card): position for position, card in enumerate(cards)}
    by_position = [
        commitments.position_commitment(
            *bound, at, card, commitments.salts(seed, pack, at, card)[0]
        )
        for card, at in positions.items()
    ]
    by_card = [
        commitments.card_commitment(
            *bound,
            card,
            positions.get(card, commitments.ABSENT),
            commitments.salts(seed, pack, 0, card)[1],
        )
        for card in map(str, FRESH_DECK)
    ]
    return Pack(pack, by_position, by_card)
