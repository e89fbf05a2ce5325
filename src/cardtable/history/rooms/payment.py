"""What each player takes from a room's hand: the engine's pots, less the room's rake."""

from collections.abc import Sequence

from cardtable.games.poker.pots import split


def rake_shares(won: Sequence[int], paid: Sequence[int], rake: int) -> list[int]:
    """Each seat's part of the rake, given what the engine says that it `won`.

    How a fee is shared among several winners is the room's to say. So its own sharing stands, if
    that takes the stated rake from those winners and nothing else. Otherwise they pay it in
    proportion, and the result differs from the room's.

    >>> rake_shares([60, 0, 40], [58, 0, 37], 5), rake_shares([100, 0], [0, 95], 5)
    ([2, 0, 3], [5, 0])
    """
    stated = [gross - net for gross, net in zip(won, paid, strict=True)]
    if sum(stated) == rake and min(stated) >= 0:
        return stated
    total, winners = sum(won) or 1, [seat for seat, chips in enumerate(won) if chips]
    shares = [min(rake, total) * chips // total for chips in won]
    for seat, odd in zip(
        winners, split(min(rake, total) - sum(shares), len(winners) or 1), strict=False
    ):
        shares[seat] += odd
    return shares
