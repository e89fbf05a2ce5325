"""A hand's betting, and the situation that it puts a seat in.

A situation holds no amounts, only shares of the pot, so one blueprint serves any stakes, antes and
number of seats. Changing a situation or a move here means training the blueprint again.
"""

from msgspec import Struct

FOLD, CALL, SMALL, LARGE, ALL_IN = range(5)
"""The moves. A check is a call of nothing."""
MOVES = 5
WAITING, CALLED, RAISED, FOLDED = range(4)
NOBODY = -1

DETAILS = 5 * 9 * 3 * 5
"""A situation is its outline times this, plus its detail."""
OUTLINES = 4 * 4 * 13 * 9 * 2 * 2

_ANY = 1e-9
# The price is a call's share of the pot after it. The depth is the chips then left, in pots.
_EARLY_PRICES = (_ANY, 0.2, 0.27, 0.315, 0.36, 0.425, 0.455, 0.48)
_EARLY_DEPTHS = (_ANY, 0.5, 1.1, 1.8, 2.6, 3.4, 4.5, 6.2, 8.5, 11.5, 28.0)
_LATE_PRICES = (_ANY, 0.225, 0.29, 0.36, 0.44)
_LATE_DEPTHS = (_ANY, 0.7, 1.8, 4.5, 11.0)
_OPENERS = (1, 2, 3, 5)
# A raise of more than this share of what can be bet becomes an all-in.
_ALL_IN_SHARE = 0.6
# Before the flop, nobody moves in for more than so many pots.
_DEEPEST_PUSH = 8.5
# An all-in of less than this share of the other stacks is answered as any bet is.
_SMALL_ALL_IN = 0.15


class Betting(Struct):
    """Lists have one entry for each of the `seats`, from the button's left round to the button."""

    seats: int
    stacks: list[float]
    bets: list[float]
    states: list[int]
    blinds: list[int]
    """1 for the small blind, 2 for a greater one, and else 0."""
    leaders: list[int]
    """By street, the last seat to raise."""
    pot: float = 0.0
    """With this round's bets."""
    bet: float = 0.0
    street: int = 0
    raises: int = 0
    callers: int = 0
    """How many have called the last raise."""
    early_raises: int = 0
    opener: int = 0
    """How many seats the first raiser had still to get past, as a step of `_OPENERS`."""


def step(edges: tuple[float, ...], value: float) -> int:
    """How many of the edges `value` reaches."""
    reached = 0
    for edge in edges:
        reached += value >= edge
    return reached


def put_in(betting: Betting, seat: int, chips: float) -> None:
    betting.stacks[seat] -= chips
    betting.bets[seat] += chips
    betting.pot += chips
    betting.bet = max(betting.bet, betting.bets[seat])


def owed(betting: Betting, seat: int) -> float:
    return min(betting.bet - betting.bets[seat], betting.stacks[seat])


def call(betting: Betting, seat: int) -> None:
    chips = owed(betting, seat)
    betting.callers += chips > 0
    betting.states[seat] = CALLED
    put_in(betting, seat, chips)


def raise_to(betting: Betting, seat: int, amount: float) -> None:
    if betting.street == 0:
        if betting.raises == 0:
            betting.opener = step(_OPENERS, waiting(betting, seat) + 2 * betting.callers)
        betting.early_raises += 1
    betting.raises += 1
    betting.callers = 0
    betting.leaders[betting.street] = seat
    betting.states[seat] = RAISED
    put_in(betting, seat, amount - betting.bets[seat])


def next_street(betting: Betting) -> None:
    betting.street += 1
    betting.raises = betting.callers = 0
    betting.bet = 0.0
    for seat in range(betting.seats):
        betting.bets[seat] = 0.0
        if betting.states[seat] != FOLDED:
            betting.states[seat] = WAITING


def waiting(betting: Betting, seat: int) -> int:
    """How many rivals have yet to act in this round."""
    count = 0
    for other in range(betting.seats):
        count += other != seat and betting.states[other] == WAITING and betting.stacks[other] > 0
    return count


def rivals(betting: Betting, seat: int) -> int:
    count = 0
    for other in range(betting.seats):
        count += other != seat and betting.states[other] != FOLDED
    return count


def acts_last(betting: Betting, seat: int) -> bool:
    """Whether, after the flop, the seat acts behind the raiser, or without one behind everybody."""
    if betting.street == 0 and betting.raises:
        return seat > betting.leaders[0]
    later = 0
    for other in range(seat + 1, betting.seats):
        later += betting.states[other] != FOLDED
    return later == 0


def reach(betting: Betting, seat: int) -> float:
    """The greatest bet that the seat can make and the raiser, or else anybody, can match."""
    most, own = 0.0, betting.bets[seat] + betting.stacks[seat]
    for other in range(betting.seats):
        if other != seat and betting.states[other] != FOLDED:
            most = max(most, betting.bets[other] + betting.stacks[other])
    raiser = betting.leaders[betting.street]
    if betting.raises and raiser != seat:
        theirs = betting.bets[raiser] + betting.stacks[raiser]
        if theirs >= _SMALL_ALL_IN * min(most, own):
            most = theirs
    return min(most, own)


def called_pot(betting: Betting, seat: int) -> float:
    """What the seat plays for once it has called."""
    chips = owed(betting, seat)
    pot = betting.pot + chips
    for other in range(betting.seats):
        pot -= max(0.0, betting.bets[other] - betting.bets[seat] - chips)
    return pot


def open_moves(betting: Betting, seat: int) -> int:
    """The moves that the blueprint weighs, as bits. Only a blind limps first, or folds for free."""
    moves = 1 << FOLD if owed(betting, seat) > 0 else 0
    if betting.street or betting.raises or betting.callers or betting.blinds[seat]:
        moves |= 1 << CALL
    room = reach(betting, seat) - betting.bet
    if room > _ANY:
        if betting.street or room < _DEEPEST_PUSH * called_pot(betting, seat):
            moves |= 1 << ALL_IN
        if betting.raises < 3:
            moves |= 1 << SMALL
        if betting.street and betting.raises == 0:
            moves |= 1 << LARGE
    return moves or 1 << CALL


def amount(betting: Betting, seat: int, move: int, scale: float) -> float:
    """What a raising move raises to. The trainer varies `scale`, to meet bets of every size."""
    if betting.street:
        share = 0.7 if betting.raises else 0.42 if move == SMALL else 0.9
    elif betting.raises == 0:
        share = 1.1 if betting.callers else 0.65
    elif betting.raises == 1:
        share = 0.95 if acts_last(betting, seat) else 1.3
    else:
        share = 0.6
    most, wanted = reach(betting, seat), betting.bet + share * scale * called_pot(betting, seat)
    return most if move == ALL_IN or wanted > _ALL_IN_SHARE * most else wanted


def situation(betting: Betting, seat: int) -> int:
    """The number that the blueprint knows this decision by."""
    pot, street = called_pot(betting, seat), betting.street
    price, depth = owed(betting, seat) / pot, (reach(betting, seat) - betting.bet) / pot
    if street == 0:
        # Without a raise, the price only tells of antes and limpers, and would split rare deals.
        cost = step(_EARLY_PRICES, price) if betting.raises else int(price > 0)
        steps = step(_EARLY_DEPTHS, depth) * 9 + cost
        crowded, detail = betting.callers > 0, _early_detail(betting, seat)
    else:
        steps = step(_LATE_DEPTHS, depth) * 9 + step(_LATE_PRICES, price)
        crowded, detail = rivals(betting, seat) > 1, _late_detail(betting, seat)
    outline = (street * 4 + min(betting.raises, 3)) * 13 * 9 + steps
    return ((outline * 2 + acts_last(betting, seat)) * 2 + crowded) * DETAILS + detail


def _early_detail(betting: Betting, seat: int) -> int:
    state, behind = betting.states[seat], min(waiting(betting, seat), 6)
    own = betting.blinds[seat] if state == WAITING else 2 + state
    if betting.raises or betting.callers:
        behind = 0 if own else min(behind, 3)
    return ((own * 9 + behind) * 3 + min(betting.callers, 1)) * 5 + betting.opener


def _late_detail(betting: Betting, seat: int) -> int:
    """The kind of pot, and who led the last two streets: nobody, this seat or another."""
    detail = 2 * min(betting.early_raises, 2) + (betting.opener > 1)
    for street in range(betting.street - 2, betting.street):
        leader = betting.leaders[street] if street >= 0 else NOBODY
        detail = detail * 3 + (0 if leader == NOBODY else 1 if leader == seat else 2)
    return detail
