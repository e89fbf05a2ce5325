"""One hand's fields, checked and turned into the engine's stakes.

Player `p1` is seat 0 and the last player has the button. Amounts become whole chips, where a chip
is the finest decimal place that the hand writes, so no arithmetic is ever rounded.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.core.cards import Card
from cardtable.games.poker.stakes import Blind, Stakes, post_stakes
from cardtable.games.poker.variants import VARIANTS, Variant
from cardtable.games.poker.view import Limit
from cardtable.history.fault import Fault
from cardtable.history.phh.actions import PhhAction, read_phh_action
from cardtable.history.phh.variant_codes import GAMES

Amount = int | Decimal

DEAD_BLINDS = "_cardtable_dead_blinds"
"""Our own field: the part of each of `antes` that is a dead blind, and so is never trimmed."""
BOMB_POT = "_cardtable_bomb_pot"
"""Our own field: the number of boards of a bomb pot. Its checks before the flop are for others."""
CHIP = "_cardtable_chip"
"""Our own field: what one chip is worth. No pot is split finer than that."""

_TOO_MUCH = 10**20
_MOST_PLACES = 10
_UNKNOWN = Decimal("inf")


class PhhHand(Struct, frozen=True):
    """A PHH hand whose fields have been checked, ready to be replayed."""

    variant: Variant
    stakes: Stakes
    texts: list[str]
    moves: list[PhhAction | None]
    """One for each of `texts`. A comment is `None`."""
    places: int
    """How many decimal places one chip stands for: 2 if a chip is 0.01."""
    unknown_stacks: tuple[int, ...]
    """The seats whose stacks are stand-ins, too deep to be all-in."""
    worth: Decimal | None = None
    """Of one chip, if the hand names it. Its `moves` are then in chips."""
    habits: frozenset[str] = frozenset()
    """The remedies for lapses that this hand gets even if the replay is not lenient."""
    third_board: tuple[Card, ...] = ()
    """The whole of it, where another room ran the hand three times."""

    def amount(self, chips: int) -> Amount:
        """Convert chips back to the money that the file uses."""
        if self.worth is not None:
            return chips * self.worth
        return Decimal(f"{chips}e-{self.places}") if self.places else chips


def in_chips(amount: Amount, places: int) -> int:
    """An amount as whole chips of so many decimal places.

    >>> in_chips(Decimal("47.5"), 2)
    4750
    """
    top, bottom = amount.as_integer_ratio()
    return int(top * 10**places // bottom)


def checked_hand(fields: Mapping[str, Any]) -> PhhHand:
    """Check the fields that bear on play, or raise a `Fault`."""
    code = _field(fields, "variant")
    if not isinstance(code, str) or code not in GAMES:
        raise Fault(f"variant: {code!r:.40} is no game's code, such as 'NT', 'PO' or 'F7S'")
    game, limit = GAMES[code]
    variant = VARIANTS[game]
    stacks = _amounts(fields, "starting_stacks", None)
    if not 2 <= len(stacks) <= variant.most_players:
        raise Fault(
            f"starting_stacks must list 2 to {variant.most_players} players, not {len(stacks)}"
        )
    antes = _amounts(fields, "antes", len(stacks))
    dead = _dead_blinds(fields, antes)
    if variant.bring_in:
        bring_in, blinds = _stake(fields, "bring_in"), [0] * len(stacks)
    else:
        bring_in, blinds = 0, _amounts(fields, "blinds_or_straddles", len(stacks))
    if limit == "fixed":
        small, big = _stake(fields, "small_bet"), _stake(fields, "big_bet")
    else:
        small = big = _stake(fields, "min_bet")
    if bring_in > small:
        raise Fault(f"bring_in is {bring_in}, which is more than the least bet, {small}")
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise Fault(f"ante_trimming_status must be true or false, not {trimmed!r:.40}")
    texts = _field(fields, "actions")
    moves = _read_actions(texts)

    sizes: list[Any] = [bring_in, small, big]
    bets = [move.amount for move in moves if move is not None and move.amount]
    verbs = [move.verb for move in moves if move is not None]
    written = (*sizes, *stacks, *antes, *dead, *blinds, *bets)
    places = 0
    unknown: tuple[int, ...] = ()
    worth = Decimal(_stake(fields, CHIP)) if CHIP in fields else None
    if worth is not None:
        if any(amount == _UNKNOWN or amount % worth for amount in written):
            raise Fault(f"{CHIP}: every amount must be a whole number of chips of {worth}")
        sizes, stacks, antes, dead, blinds = (
            [int(amount / worth) for amount in row] for row in (sizes, stacks, antes, dead, blinds)
        )
        moves = [move and replace(move, amount=int(move.amount / worth)) for move in moves]
    elif Decimal in map(type, written):
        known = [amount for amount in written if amount != _UNKNOWN]
        places = max(map(places_of, known))
        unknown = tuple(seat for seat, stack in enumerate(stacks) if stack == _UNKNOWN)
        deep = 4 * sum(abs(in_chips(amount, places)) for amount in known)
        stacks = [deep if stack == _UNKNOWN else in_chips(stack, places) for stack in stacks]
        sizes, antes, dead, blinds = (
            [in_chips(amount, places) for amount in row] for row in (sizes, antes, dead, blinds)
        )
    if len(stacks) == 2:
        antes, dead, blinds = antes[::-1], dead[::-1], blinds[::-1]
    boards = fields.get(BOMB_POT, 0)
    if (
        type(boards) is not int
        or boards not in (0, 1, 2)
        or (boards and not variant.streets[1].board)
    ):
        raise Fault(f"{BOMB_POT} is for flop games, and must be 1 or 2, not {boards!r:.40}")
    if boards:
        flop = next((at for at, move in enumerate(moves) if move and move.verb == "db"), 0)
        moves[:flop] = [None if move and move.verb == "cc" else move for move in moves[:flop]]
    opener = _opener(blinds, moves)
    twice = "rt" in verbs
    stakes = _stakes(
        limit,
        tuple(stacks),
        tuple(antes),
        tuple(dead),
        trimmed,
        tuple(blinds),
        opener,
        twice,
        boards,
        *sizes,
    )
    return PhhHand(variant, stakes, texts, moves, places, unknown, worth)


def _dead_blinds(fields: Mapping[str, Any], antes: Sequence[Amount]) -> list[Any]:
    if DEAD_BLINDS not in fields:
        return [0] * len(antes)
    dead = _amounts(fields, DEAD_BLINDS, len(antes))
    if any(part > ante for part, ante in zip(dead, antes, strict=True)):
        raise Fault(f"{DEAD_BLINDS}: each amount is a part of that player's ante, so cannot top it")
    return dead


def _field(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise Fault(f"the field {name} is missing")
    return fields[name]


def _stake(fields: Mapping[str, Any], name: str) -> Any:
    value = _field(fields, name)
    _check_amount(name, value)
    return value


def _amounts(fields: Mapping[str, Any], name: str, players: int | None) -> list[Any]:
    values = _field(fields, name)
    if not isinstance(values, list):
        raise Fault(f"{name} must be a list with one amount a player, not {values!r:.40}")
    if players is not None and len(values) != players:
        raise Fault(f"{name} has {len(values)} amounts, but starting_stacks has {players} players")
    least = 1 if players is None else 0
    for value in values:
        if type(value) is not int or not least <= value < _TOO_MUCH:
            _check_amount(name, value)
    return values


def _check_amount(name: str, value: object) -> None:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | Decimal)
        or (isinstance(value, Decimal) and value.is_nan())
    ):
        raise Fault(f"{name}: {value!r:.40} is not an amount: write one like 1200 or 47.50")
    if name == "starting_stacks" and value == _UNKNOWN:
        return
    if not -_TOO_MUCH < value < _TOO_MUCH or places_of(value) > _MOST_PLACES:
        raise Fault(f"{name}: an amount may have 20 digits before its point and 10 after")
    if name in ("antes", DEAD_BLINDS) and value < 0:
        raise Fault(f"{name}: {value} is less than 0")
    if name not in ("antes", DEAD_BLINDS, "blinds_or_straddles") and value <= 0:
        raise Fault(f"{name}: {value} must be more than 0")


def places_of(amount: Amount) -> int:
    return 0 if isinstance(amount, int) else max(0, -int(amount.as_tuple().exponent))


def _read_actions(texts: object) -> list[PhhAction | None]:
    if not isinstance(texts, list):
        raise Fault(f"actions must be a list of texts, not {texts!r:.40}")
    try:
        return list(map(read_phh_action, texts))
    except (ValueError, TypeError, AttributeError):
        return list(map(_action_or_fault, texts))


def _action_or_fault(text: object) -> PhhAction | None:
    # The fault is kept until the replay reaches it, so that a hand's first fault is reported.
    try:
        return (
            read_phh_action(text)
            if isinstance(text, str)
            else PhhAction("", fault="it must be in quotes")
        )
    except ValueError as error:
        return PhhAction("", fault=str(error))


def _opener(blinds: Sequence[int], moves: Sequence[PhhAction | None]) -> int:
    """The seat on the left of the largest blind. If several are equal, the last one counts."""
    largest = max(blinds)
    if largest <= 0:
        return 0
    if len(blinds) == 2 and blinds[0] == blinds[1]:
        # Heads-up the list is reversed, so either is the last, and writers differ.
        return next((m.seat for m in moves if m and m.verb in ("f", "cc", "cbr")), 1)
    return len(blinds) - blinds[::-1].index(largest)


@lru_cache(maxsize=64)
def _stakes(
    limit: Limit,
    stacks: tuple[int, ...],
    antes: tuple[int, ...],
    dead: tuple[int, ...],
    trimmed: bool,
    blinds: tuple[int, ...],
    opener: int,
    run_twice: bool,
    bomb_boards: int,
    bring_in: int,
    small_bet: int,
    big_bet: int,
) -> Stakes:
    posted = sorted((chips, seat) for seat, chips in enumerate(blinds) if chips > 0)
    if len(blinds) == 2 and blinds[0] == blinds[1] and opener:
        posted.reverse()  # Heads-up, the small blind is whoever opens.
    kinds = ["small-blind"] * (len(posted) > 1) + ["big-blind"] + ["straddle"] * len(posted)
    forced = [Blind(kind, seat, chips) for kind, (chips, seat) in zip(kinds, posted, strict=False)]
    forced += [Blind("post", seat, -chips) for seat, chips in enumerate(blinds) if chips < 0]
    return post_stakes(
        stacks=stacks,
        button=len(stacks) - 1,
        antes=[ante - part for ante, part in zip(antes, dead, strict=True)],
        dead_antes=not trimmed,
        blinds=forced,
        dead_blinds=[Blind("dead-blind", seat, chips) for seat, chips in enumerate(dead) if chips],
        opener=opener,
        limit=limit,
        bets=(small_bet, big_bet),
        bring_in=bring_in,
        run_twice=run_twice,
        bomb_pot=bomb_boards > 0,
        two_boards=bomb_boards > 1,
    )
