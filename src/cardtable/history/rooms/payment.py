"""What each player takes from a room's hand: the engine's pots, less the room's rake."""

from collections.abc import Sequence
from operator import add, sub
from typing import NamedTuple

from cardtable.games.poker.pots import split
from cardtable.history.fault import Fault
from cardtable.history.phh.replayed_hand import ReplayedHand
from cardtable.history.rooms.logged_hand import LoggedHand
from cardtable.history.rooms.translation import Translation


class Payment(NamedTuple):
    """A logged hand, played out. Lists are chips, in the engine's order."""

    translation: Translation
    hand: ReplayedHand
    net: list[int]
    """By the rules."""
    recorded: list[int]
    """By what the log says was paid."""


def pay(logged: LoggedHand, lenient: bool) -> Payment:
    """Replay a hand, or raise a `Fault`. No log says how small a chip a pot is split into."""
    fine = _payment(logged, Translation(logged), lenient)
    if fine.net == fine.recorded:
        return fine
    coarse = _payment(logged, Translation(logged, coarse=True), lenient)
    return coarse if coarse.net == coarse.recorded else fine


def _payment(logged: LoggedHand, translation: Translation, lenient: bool) -> Payment:
    try:
        hand = ReplayedHand(translation.phh, lenient)
    except Fault as fault:
        raise translation.placed(fault) from None
    chips, players, won = translation.chips, translation.players, hand.winnings()
    put_in = list(map(sub, won, hand.payoffs or ()))
    paid, rake = [chips(player.paid) for player in players], chips(logged.rake or 0)
    if logged.dropped:
        won = list(map(add, won, _in_proportion(chips(logged.dropped), hand.winnings(only=0))))
    if (surplus := sum(paid) + rake - sum(won)) and surplus == sum(refunds := hand.refunds()):
        # Some writers count an uncalled bet as part of the pot.
        paid = list(map(sub, paid, refunds))
    sold = {at: chips(p.cashed_out) for at, p in enumerate(players) if p.cashed_out is not None}
    taken = list(map(sub, won, rake_shares(won, paid, rake, unstated=any(won[at] for at in sold))))
    put_in = [own - chips(player.insured) for own, player in zip(put_in, players, strict=True)]
    net, recorded = (
        [sold.get(seat, each) - put_in[seat] for seat, each in enumerate(amounts)]
        for amounts in (taken, paid)
    )
    return Payment(translation, hand, net, recorded)


def rake_shares(
    won: Sequence[int], paid: Sequence[int], rake: int, *, unstated: bool = False
) -> list[int]:
    """Each seat's part of the rake, given what the engine says that it `won`.

    How a fee is shared among several winners is the room's to say. So its own sharing stands, if
    that takes the stated rake from those winners and nothing else. Otherwise they pay it in
    proportion, and the result differs from the room's. What a winner who cashed out would have paid
    is `unstated`.

    >>> rake_shares([60, 0, 40], [58, 0, 37], 5), rake_shares([100, 0], [0, 95], 5)
    ([2, 0, 3], [5, 0])
    """
    stated = list(map(sub, won, paid))
    known = sum(fee for fee, chips in zip(stated, paid, strict=True) if chips)
    if min(stated) >= 0 and (known <= rake if unstated else sum(stated) == rake):
        return stated
    return _in_proportion(min(rake, sum(won)), won)


def _in_proportion(chips: int, won: Sequence[int]) -> list[int]:
    shares = [chips * each // (sum(won) or 1) for each in won]
    winners = [seat for seat, each in enumerate(won) if each]
    for seat, odd in zip(winners, split(chips - sum(shares), len(winners) or 1), strict=False):
        shares[seat] += odd
    return shares
