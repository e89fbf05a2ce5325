"""The stakes that a view's hand was dealt with.

The events give them whole, unless a seat was too short to post in full or the big bet has yet to be
made. So this offers the likeliest first, and the caller keeps the first that gives the view.
"""

from collections.abc import Iterator
from itertools import product, takewhile

from msgspec.structs import replace

from cardtable.games.poker.actions import DECISIONS
from cardtable.games.poker.stakes import Blind, Stakes, post_stakes
from cardtable.games.poker.variants import Variant
from cardtable.games.poker.view import PokerView

_BLINDS = ("small-blind", "big-blind", "post", "straddle")
_NEW_STREET = ("deal", "board", "discard", "stand-pat")
_MOST_GUESSES = 50


def likely_stakes(view: PokerView, variant: Variant) -> Iterator[Stakes]:
    stacks, big = starting_stacks(view), view.big_blind
    antes = [0] * len(stacks)
    forced: list[Blind] = []
    for event in view.events:
        if event.type == "ante" and event.seat is not None:
            antes[event.seat] = event.amount
        elif event.type in (*_BLINDS, "dead-blind") and event.seat is not None:
            whole = {"small-blind": big // 2, "straddle": 2 * big}.get(event.type, big)
            chips = max(event.amount, whole) if event.detail else event.amount
            forced.append(Blind(event.type, event.seat, chips))
    blinds = [blind for blind in forced if blind.kind in _BLINDS]
    alike = all(ante in (max(antes), stack) for ante, stack in zip(antes, stacks, strict=True))
    opener = _opener(view)
    twice = view.phase == "run" or any(event.type.startswith("run-") for event in view.events)
    early = takewhile(lambda event: event.type != "board", view.events)
    bomb_pot = (
        bool(view.board)
        and not variant.bring_in
        and all(event.type not in (*_BLINDS, *DECISIONS) for event in early)
    )
    short = any(event.detail and event.type in ("ante", *_BLINDS) for event in view.events)
    for dead_antes, big_bet in product((not alike, alike), _big_bets(view)):
        stakes = post_stakes(
            stacks=stacks,
            button=view.button,
            antes=antes,
            dead_antes=dead_antes,
            blinds=blinds,
            dead_blinds=[blind for blind in forced if blind.kind not in _BLINDS],
            opener=view.button + 1 if variant.bring_in else opener,
            limit=view.limit,
            bets=(big, big_bet),
            first_raise=2 * big * any(blind.kind == "straddle" for blind in blinds),
            bring_in=view.bring_in,
            run_twice=twice,
            bomb_pot=bomb_pot,
            two_boards=bool(view.second_board) and not twice,
        )
        yield stakes
        # An ante that took a seat's last chip leaves no event of its blind.
        for bet in _opening_bets(view, stakes) if short else ():
            lacks = range(min(5 * big, _MOST_GUESSES) if view.limit == "pot" else 1)
            for shortfall in (stakes.shortfall + bet - stakes.bet, *lacks):
                yield replace(stakes, bet=bet, first_raise=max(bet, big), shortfall=shortfall)


def starting_stacks(view: PokerView) -> list[int]:
    if view.payoffs is not None:
        return [stack - payoff for stack, payoff in zip(view.stacks, view.payoffs, strict=True)]
    stacks, bets, decided = list(view.stacks), [0] * len(view.stacks), False
    for event in view.events:
        seat, chips = event.seat or 0, event.amount
        if event.type in ("ante", "dead-blind", "refund"):
            stacks[seat] += -chips if event.type == "refund" else chips
        elif event.type in (*_BLINDS, *DECISIONS):
            chips -= bets[seat] if event.type in ("bet", "raise") else 0
            stacks[seat], bets[seat] = stacks[seat] + chips, bets[seat] + chips
            decided |= event.type in DECISIONS
        elif event.type in _NEW_STREET and (decided or event.type != "deal"):
            bets = [0] * len(bets)
    return stacks


def _opening_bets(view: PokerView, stakes: Stakes) -> list[int]:
    """In fixed limit the big blind need not be the small bet. The first answer to it tells."""
    big, posted = view.big_blind, {blind for blind in stakes.bets if blind}
    prices = [view.to_call, *(action.amount - big for action in view.legal if action.amount)]
    for event in view.events:
        if event.type in ("call", "raise"):
            prices.append(event.amount - big * (event.type == "raise"))
    others = {price + blind for price in prices for blind in (0, *posted)} | posted
    odd = sorted(bet for bet in others if bet > 0) if view.limit == "fixed" else ()
    return list(dict.fromkeys([*sorted({stakes.bet, big, 2 * big}), *odd]))


def _opener(view: PokerView) -> int:
    """Whoever acted first in the first round; or if nobody had to, whoever showed first."""
    for event in view.events:
        if event.type in (*DECISIONS, "show") and event.seat is not None:
            return event.seat
    return view.to_act or 0


def _big_bets(view: PokerView) -> list[int]:
    if view.limit != "fixed":
        return [view.big_blind]
    amounts = [event.amount for event in view.events if event.type in ("bet", "raise")]
    amounts += [action.amount for action in view.legal if action.verb == "raise"]
    steps = {later - earlier for later in amounts for earlier in (0, *amounts)}
    guesses = sorted(step for step in steps | {2 * s for s in steps} if step >= view.big_blind)
    return list(dict.fromkeys([2 * view.big_blind, *guesses, view.big_blind]))
