"""The table as it stands before the first card: who plays, for what, with forced bets posted.

Stakes are frozen and hold no cards, so any number of hands can start from one. Nothing here is
checked: `options` does that for callers.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from cardtable.core.events import Event
from cardtable.games.poker.view import Limit


class Blind(NamedTuple):
    """A forced bet. `kind` is its event's type."""

    kind: str
    seat: int
    chips: int


class Stakes(Struct, frozen=True, kw_only=True):
    """Where a hand starts. Lists by seat include the empty seats, at 0."""

    limit: Limit
    small_bet: int
    """The least bet; in fixed limit, the bet of the early rounds."""
    big_bet: int
    """The same for the late rounds. It differs only in fixed limit."""
    first_raise: int
    """What a full raise adds in the first round: the small bet, or a straddle."""
    bring_in: int
    run_twice: bool
    """Whether seats that are all-in are offered a second board."""
    button: int
    players: tuple[int, ...]
    """The occupied seats, from the button's left."""
    able: tuple[int, ...]
    """The seats of `players` that still have chips after the forced bets."""
    opener: int
    """The first round starts at this seat, or the next on its left that is able."""
    first_round: tuple[int, ...]
    """The able seats in that order."""
    starting_stacks: tuple[int, ...]
    dead: tuple[int, ...]
    """Antes and dead blinds that go to the main pot without counting towards their seat's total."""
    stacks: tuple[int, ...]
    """What is left after the forced bets."""
    bets: tuple[int, ...]
    """The blinds as posted."""
    bet: int
    """The bet to call: the largest blind, whole even if its seat was short."""
    depth: int
    """No limit: the most that every player could bet in the first round. Otherwise 0."""
    fixed_depth: int
    """The same for fixed limit."""
    shortfall: int
    """What the short blinds lack of being whole."""
    events: tuple[Event, ...]
    bomb_pot: bool = False
    """Whether the first round has no betting."""
    two_boards: bool = False


def from_seat(first: int, seats: Iterable[int]) -> list[int]:
    """`seats` in the order of play, starting at `first` or the next on its left.

    >>> from_seat(3, [0, 2, 4, 5])
    [4, 5, 0, 2]
    """
    order = sorted(seats)
    for place, seat in enumerate(order):
        if seat >= first:
            return order[place:] + order[:place]
    return order


def post_stakes(
    *,
    stacks: Sequence[int],
    button: int,
    antes: Sequence[int],
    dead_antes: bool,
    blinds: Sequence[Blind],
    opener: int,
    limit: Limit,
    bets: tuple[int, int],
    first_raise: int = 0,
    bring_in: int = 0,
    run_twice: bool = False,
    dead_blinds: Sequence[Blind] = (),
    bomb_pot: bool = False,
    two_boards: bool = False,
) -> Stakes:
    """Post the antes and then the blinds; a short seat posts what it has. A stack of 0 is empty."""
    players = from_seat(button + 1, (seat for seat, stack in enumerate(stacks) if stack))
    left = list(stacks)
    events = []

    def post(kind: str, seat: int, chips: int) -> int:
        chips = min(chips, left[seat])
        if chips:
            left[seat] -= chips
            events.append(Event(kind, seat, chips, (), "" if left[seat] else "all-in"))
        return chips

    anted = [0] * len(stacks)
    for seat in players:
        anted[seat] = post("ante", seat, antes[seat])
    dead = anted if dead_antes else [0] * len(stacks)
    for blind in dead_blinds:
        dead[blind.seat] += post(*blind)
    posted = [0] * len(stacks)
    for blind in blinds:
        posted[blind.seat] += post(*blind)
    able = [seat for seat in players if left[seat]]
    depth = min(left[seat] + posted[seat] for seat in players)

    return Stakes(
        limit=limit,
        small_bet=bets[0],
        big_bet=bets[1],
        first_raise=first_raise or bets[0],
        bring_in=bring_in,
        run_twice=run_twice,
        button=button,
        players=tuple(players),
        able=tuple(able),
        opener=opener,
        first_round=() if bomb_pot else tuple(from_seat(opener, able)),
        starting_stacks=tuple(stacks),
        dead=tuple(dead),
        stacks=tuple(left),
        bets=tuple(posted),
        bet=max((blind.chips for blind in blinds), default=0),
        depth=depth if limit == "no" else 0,
        fixed_depth=depth if limit == "fixed" else 0,
        shortfall=sum(blind.chips for blind in blinds) - sum(posted),
        events=tuple(events),
        bomb_pot=bomb_pot,
        two_boards=two_boards,
    )
