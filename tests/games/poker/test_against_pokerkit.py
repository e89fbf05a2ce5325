"""Random hands, played here and in PokerKit side by side.

The two must agree on the turn, the chips, the legal actions and the payoffs. Where the rule books
and PokerKit part, the difference must fit one of the departures below; play then goes on with an
action that both allow.
"""

from collections import Counter
from itertools import pairwise
from random import Random

import pokerkit
import pytest

from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")

HANDS = 300
SMALL, BIG = 2, 4
BY_HAND = {"HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING"}
AUTOMATIONS = tuple(step for step in pokerkit.Automation if step.name not in BY_HAND)
FORCED = ("small-blind", "big-blind")


class PotLimitHoldem(pokerkit.NoLimitTexasHoldem):
    betting_structure = pokerkit.BettingStructure.POT_LIMIT


def deal_both(limit, rng, deck):
    seats = rng.choice([2, 2, 3, 3, 4, 5, 6, 9])
    stacks = [rng.randint(1, rng.choice([12, 40, 40, 150])) for _ in range(seats)]
    # With the button on the last seat, the big blind is seat 1, or heads-up seat 0.
    big_blind_ante = [BIG * (seat == (seats > 2)) for seat in range(seats)]
    antes = rng.choice([[0] * seats, [0] * seats, [3] * seats, big_blind_ante])
    hand = new_hand(
        "holdem", deck=deck, stacks=stacks, blinds=(SMALL, BIG), ante=antes, limit=limit
    )
    rules = (AUTOMATIONS, len(set(antes)) == 1, antes[::-1] if seats == 2 else antes, (SMALL, BIG))
    cash = pokerkit.Mode.CASH_GAME
    if limit == "fixed":
        game = pokerkit.FixedLimitTexasHoldem(*rules, BIG, 2 * BIG, mode=cash)
    else:
        kind = PotLimitHoldem if limit == "pot" else pokerkit.NoLimitTexasHoldem
        game = kind(*rules, BIG, mode=cash)
    state = game(stacks, seats)
    for seat in range(seats):
        state.deal_hole(f"{deck[seat]}{deck[seats + seat]}", seat)
    return hand, state


def catch_up(state, deck, seen):
    """Deal PokerKit its board, and make the check that it asks of the only seat with chips."""
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
            top = 2 * state.player_count + len(state.board_cards)
            state.deal_board("".join(map(str, deck[top : top + state.board_dealing_count])))
            continue
        with_chips = [s for s in state.player_indices if state.statuses[s] and state.stacks[s]]
        if len(with_chips) > 1 or state.checking_or_calling_amount:
            return
        seen["needless check"] += 1
        state.check_or_call()


def this_round(view):
    boards = [place for place, event in enumerate(view.events) if event.type == "board"]
    return view.events[boards[-1] :] if boards else view.events


def raise_departure(view, ours, theirs):
    """The name of the departure that explains two different ranges of raises, if one does."""
    events = this_round(view)
    preflop = view.street == "preflop"
    levels = [BIG * preflop] + [event.amount for event in events if event.type in ("bet", "raise")]
    steps = [after - before for before, after in pairwise(levels)]
    if view.limit == "fixed":
        size = BIG if view.street in ("preflop", "flop") else 2 * BIG
        if any(step < size for step in steps):
            return "half-bet rule"
        if preflop and len(steps) == 3 and not ours:
            return "big blind counts towards the cap"
        if len(steps) >= 4 and not theirs and two_were_left_at_the_fourth_wager(view):
            return "no cap heads-up"
        return None
    acted = any(e.seat == view.to_act and e.type in ("check", "call") for e in events)
    grown = levels[-1] - view.bets[view.to_act]
    if not ours and acted and grown < BIG and max(steps) < BIG:
        return "first all-in is short"
    if view.limit == "pot" and preflop and ours and theirs:
        lacking = SMALL + BIG - sum(event.amount for event in events if event.type in FORCED)
        all_in = view.bets[view.to_act] + view.stacks[view.to_act]
        if ours == range(theirs.start, min(theirs[-1] + lacking, all_in) + 1):
            return "short blinds count as whole"
    return None


def two_were_left_at_the_fourth_wager(view):
    wagers = [event for event in this_round(view) if event.type in ("bet", "raise")]
    fourth = wagers[2 if view.street == "preflop" else 3]
    place = next(place for place, event in enumerate(view.events) if event is fourth)
    out = [e for e in view.events[:place] if e.type == "fold" or e.detail == "all-in"]
    return len(view.stacks) - len(out) <= 2


def only_odd_chips_differ(view, theirs):
    odd, tied = 0, set()
    for number, pot in enumerate(view.pots):
        winners = {award.seat for award in view.awards if award.pot == number}
        if len(winners) > 1 and pot.chips % len(winners):
            odd += pot.chips % len(winners)
            tied |= winners
    gaps = [abs(a - b) for a, b in zip(view.payoffs, theirs, strict=True)]
    return sum(gaps) <= 2 * odd and all(seat in tied for seat, gap in enumerate(gaps) if gap)


def play_both(limit, seed, seen):
    rng, deck = Random(f"{limit}/{seed}"), shuffled_deck(limit, seed)
    hand, state = deal_both(limit, rng, deck)
    start = hand.view(None)
    if sum(event.amount for event in start.events if event.type == "big-blind") < BIG:
        # The seats owe different amounts from the first turn on, so the chips cannot agree.
        seen["short big blind"] += 1
        return
    raising = rng.choice([0.15, 0.4, 0.8])
    catch_up(state, deck, seen)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        assert (view.to_act, view.to_call) == (state.actor_index, state.checking_or_calling_amount)
        assert (view.stacks, view.bets) == (tuple(state.stacks), tuple(state.bets))
        assert view.legal[:2] == ("fold", "call" if view.to_call else "check")
        ours = theirs = range(0)
        if view.legal[2:]:
            ours = range(view.legal[2].amount, view.legal[-1].amount + 1)
        if least := state.min_completion_betting_or_raising_to_amount:
            theirs = range(least, state.max_completion_betting_or_raising_to_amount + 1)
        if ours != theirs:
            departure = raise_departure(view, ours, theirs)
            assert departure, (seed, ours, theirs, view)
            seen[departure] += 1
        both = [amount for amount in ours if amount in theirs]
        if both and rng.random() < raising:
            amount = rng.choice([both[0], both[0], both[-1], rng.choice(both)])
            hand.apply(f"raise {amount}")
            state.complete_bet_or_raise_to(amount)
        elif rng.random() < (0.2 if view.to_call else 0.03):
            hand.apply("fold")
            state.fold()
        else:
            hand.apply(view.legal[1])
            state.check_or_call()
        catch_up(state, deck, seen)
    assert not state.status
    if hand.payoffs == tuple(state.payoffs):
        seen["same payoffs"] += 1
    else:
        assert only_odd_chips_differ(hand.view(None), state.payoffs), (seed, state.payoffs)
        seen["odd chips"] += 1


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_random_hands_agree_with_pokerkit_but_for_the_known_departures(limit):
    seen = Counter()
    for seed in range(HANDS):
        play_both(limit, seed, seen)
    assert seen["same payoffs"] > 0.75 * HANDS, seen
