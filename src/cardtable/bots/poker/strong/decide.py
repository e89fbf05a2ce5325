"""Choosing the move: by table before the flop, and after it by the chips that each move expects."""

from collections.abc import Sequence
from math import prod
from operator import mul
from random import Random

from cardtable.bots.advice import Advice
from cardtable.bots.poker.spot import Spot
from cardtable.bots.poker.strong import starts
from cardtable.bots.poker.strong.betting_history import PricedAction, moves_by_seat
from cardtable.bots.poker.strong.ranges import Range
from cardtable.bots.poker.strong.showdowns import Showdowns
from cardtable.core.actions import Action
from cardtable.games.poker.actions import RUN_TWICE
from cardtable.games.poker.view import PokerView

_POT_SHARES = (0.5, 0.75, 1.0, 1.5)
# The expected chips of a bet ignore that it may be raised, so this share of it is written off.
_RAISE_RISK = 0.05
# This share of a call is written off, for the further bets that tend to follow.
_BARREL_RISK = 0.08
# Even a bluff that pays is not made every time, or calling would beat it.
_BLUFFING = 0.8


def advise(view: PokerView, rng: Random) -> Advice:
    """The move of the seat to act in hold'em, short deck, Omaha or Omaha hi-lo."""
    if view.phase == "run":
        # Two boards expect the same chips as one, with smaller swings.
        return Advice(RUN_TWICE, "best")
    moves = moves_by_seat(view)
    rivals = {
        seat: made for seat, made in enumerate(moves) if view.in_hand[seat] and seat != view.to_act
    }
    return (_after_flop if view.board else _before_flop)(view, Spot(view), rivals, rng)


def _before_flop(
    view: PokerView, spot: Spot, rivals: dict[int, list[PricedAction]], rng: Random
) -> Advice:
    tiers, fixed = starts.equities(view.game, view.cards), view.limit == "fixed"
    powers = {0: starts.TIER_POWERS}
    entered = [made for seat, made in rivals.items() if made or not view.stacks[seat]]
    waiting = len(rivals) - len(entered)
    ranges = [Range(made, powers, starts.TIER_SHARES, fixed) for made in entered or [[]]]
    duels = [sum(map(mul, tiers, rival.weights)) for rival in ranges]
    # The odds against a hand add up over its rivals, very nearly.
    chance = 1 / (1 + sum(1 / duel - 1 for duel in duels))
    if not spot.raises and any(view.stacks[seat] for seat in rivals):
        return _open(view, spot, chance, len(entered), rng)

    # Each seat still to be heard from may wake up with a better hand.
    caution = 0.012 * waiting
    bar = 0.53 + 0.015 * min(spot.raises, 4) + 0.02 * (len(duels) - 1) + caution
    if min(duels) > bar + rng.uniform(-0.015, 0.015):
        return _valued(spot.raise_by(1), spot, chance)
    cheap = spot.raises == 1 and 12 * spot.bet < spot.stack and not fixed
    if cheap and len(rivals) == 1 and chance > 0.42 and rng.random() < 0.06:
        return _valued(spot.raise_by(1), spot, chance, bluff=True)
    kept = _kept(view, spot, chance, spot.to_call, spot.pot + spot.to_call)
    return _passive(spot, chance, kept - caution >= spot.pot_odds)


def _open(view: PokerView, spot: Spot, chance: float, limpers: int, rng: Random) -> Advice:
    """An unraised pot: the fewer the rivals and the later the seat, the more hands play."""
    better = (1 - starts.power(view.game, view.cards)) * rng.uniform(0.9, 1.1)
    raising = 0.04 + 0.6 / spot.rivals + 0.1 * spot.in_position
    if limpers:
        raising *= 0.7
    if better < raising:
        return _valued(spot.raise_by(1), spot, chance)
    # Antes or a posted small blind make a call cheap, and limpers promise a pot worth hitting.
    calling = (
        0.92 if spot.rivals == 1 else 0.6 if spot.pot_odds < 0.2 else raising * (1 + bool(limpers))
    )
    return _passive(spot, chance, better < calling)


def _after_flop(
    view: PokerView, spot: Spot, rivals: dict[int, list[PricedAction]], rng: Random
) -> Advice:
    showdowns = Showdowns(view, rng)
    ranges = {
        seat: Range(made, showdowns.powers, showdowns.shares, view.limit == "fixed")
        for seat, made in rivals.items()
    }
    chance = _beating_all([showdowns.against(rival.weights) for rival in ranges.values()])
    # Of those who have yet to match the bet, about half will.
    owed = sum(min(view.stacks[seat], spot.to_call, spot.bet - view.bets[seat]) for seat in rivals)
    pot = spot.pot + spot.to_call + owed / 2
    staying = _kept(view, spot, chance, spot.to_call, pot) * pot - spot.to_call
    if len(view.board) < 5 and spot.to_call < spot.stack:
        staying -= _BARREL_RISK * spot.to_call

    best, most = _passive(spot, chance, staying >= 0), max(0, staying)
    may_bluff = rng.random() < _BLUFFING / (1 + spot.raises) ** 2
    for action in dict.fromkeys(map(spot.raise_by, _POT_SHARES)):
        if action.verb != "raise":
            break
        chips, when_called = _raising(view, spot, action.amount, showdowns, ranges)
        # A little noise mixes the moves that are close, so that a size does not tell the hand.
        chips += 0.03 * spot.pot * rng.uniform(-1, 1)
        bluff = when_called < 0.45 and chance < 1 / (1 + len(rivals))
        if chips > most and (may_bluff or not bluff):
            best, most = _valued(action, spot, chance, bluff), chips
    return best


def _raising(
    view: PokerView, spot: Spot, amount: int, showdowns: Showdowns, ranges: dict[int, Range]
) -> tuple[float, float]:
    """The chips that a raise to `amount` expects, and its chance of winning if it is called."""
    assert view.to_act is not None
    matched = {seat: min(amount, view.bets[seat] + view.stacks[seat]) for seat in ranges}
    cost = max(spot.to_call, max(matched.values()) - view.bets[view.to_act])
    all_fold, added, chances = 1.0, 0.0, []
    for seat, rival in ranges.items():
        owed, weights = matched[seat] - view.bets[seat], rival.weights
        if owed > 0:
            size = owed / max(1, spot.pot + cost - owed)
            call = PricedAction(
                "call", len(view.board), spot.raises + 1, size, owed / view.big_blind
            )
            weights = rival.staying(call)
        stays = min(1, sum(weights))
        all_fold *= 1 - stays
        added += stays * max(0, owed)
        chances.append([1 - stays + stays * won for won in showdowns.against(weights)])
    called = max(1 - all_fold, 1e-9)
    chance = (_beating_all(chances) - all_fold) / called
    pot = spot.pot + cost + added / called
    chips = _kept(view, spot, chance, cost, pot) * pot - cost
    risk = _RAISE_RISK * (1 + 2 * spot.raises) * cost * (cost < spot.stack)
    return all_fold * spot.pot + called * (chips - risk), chance


def _kept(view: PokerView, spot: Spot, chance: float, cost: int, pot: float) -> float:
    """The share of `pot` that a hand is worth, counting the betting still to come.

    Good hands win more than their equity and poor ones are bet off theirs, the more so with deep
    stacks and early in the hand. Acting last helps both.
    """
    rivals = [
        chips
        for seat, chips in enumerate(view.stacks)
        if view.in_hand[seat] and seat != view.to_act
    ]
    depth = min(1, max(0, min(spot.stack - cost, max(rivals))) / pot)
    to_come = {0: 1.0, 3: 1.0, 4: 0.7, 5: 0.0}[len(view.board)] * depth
    if view.limit == "fixed":
        to_come /= 2
    return chance * (1 + to_come * (0.7 * (chance - 0.55) + (0.04 if spot.in_position else -0.04)))


def _beating_all(chances: Sequence[Sequence[float]]) -> float:
    """The chance of beating every rival, from the chance against each on each board."""
    return sum(map(prod, zip(*chances, strict=True))) / len(chances[0])


def _valued(action: Action, spot: Spot, chance: float, bluff: bool = False) -> Advice:
    if action.verb != "raise":
        return _passive(spot, chance, worth_calling=True)
    if bluff:
        return Advice(action, "bluff")
    return Advice(action, "value", {"chance": round(100 * chance)})


def _passive(spot: Spot, chance: float, worth_calling: bool) -> Advice:
    """Check, call or fold. The price is the reason only where its figures bear the move out."""
    details = {"chance": round(100 * chance)}
    if not spot.to_call:
        return Advice(spot.stay(), "free", details)
    action = spot.stay() if worth_calling else spot.give_up()
    if worth_calling != (chance >= spot.pot_odds):
        return Advice(action, "best")
    details["needed"] = round(100 * spot.pot_odds)
    return Advice(action, "good-price" if worth_calling else "bad-price", details)
