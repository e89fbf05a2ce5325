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
from cardtable.games.poker.variants import VARIANTS

pytestmark = pytest.mark.filterwarnings(
    "ignore:There is no reason for this player to fold",
    "ignore:A card being dealt",
    "ignore:Returning reserved",
)

HANDS = 100
SMALL, BIG, BRING_IN = 2, 4, 1
BY_HAND = {"HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING"}
AUTOMATIONS = tuple(step for step in pokerkit.Automation if step.name not in BY_HAND)
FORCED = ("small-blind", "big-blind")


class PotLimitHoldem(pokerkit.NoLimitTexasHoldem):
    betting_structure = pokerkit.BettingStructure.POT_LIMIT


class FixedLimitOmahaHiLo(pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter):
    """PokerKit's own is played as pot limit."""

    betting_structure = pokerkit.BettingStructure.FIXED_LIMIT
    max_completion_betting_or_raising_count = 4


PEERS = {
    ("holdem", "no"): pokerkit.NoLimitTexasHoldem,
    ("holdem", "pot"): PotLimitHoldem,
    ("holdem", "fixed"): pokerkit.FixedLimitTexasHoldem,
    ("short-deck", "no"): pokerkit.NoLimitShortDeckHoldem,
    ("omaha", "pot"): pokerkit.PotLimitOmahaHoldem,
    ("omaha8", "fixed"): FixedLimitOmahaHiLo,
    ("stud", "fixed"): pokerkit.FixedLimitSevenCardStud,
    ("stud8", "fixed"): pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    ("razz", "fixed"): pokerkit.FixedLimitRazz,
    ("single-draw-27", "no"): pokerkit.NoLimitDeuceToSevenLowballSingleDraw,
    ("triple-draw-27", "fixed"): pokerkit.FixedLimitDeuceToSevenLowballTripleDraw,
    ("badugi", "fixed"): pokerkit.FixedLimitBadugi,
}


def deal_both(game, limit, rng, deck):
    variant = VARIANTS[game]
    # Seven stud hands always get a last card each, so neither side needs its rule for too few.
    seats = min(rng.choice([2, 2, 3, 3, 4, 5, 6, 9]), variant.most_players - variant.bring_in)
    stacks = [rng.randint(1, rng.choice([12, 40, 40, 150])) for _ in range(seats)]
    # With the button on the last seat, the big blind is seat 1, or heads-up seat 0.
    big_blind_ante = [BIG * (seat == (seats > 2)) for seat in range(seats)]
    antes = rng.choice([[0] * seats, [0] * seats, [3] * seats, big_blind_ante])
    options = {"bring_in": BRING_IN} if variant.bring_in else {"blinds": (SMALL, BIG)}
    [forced] = options.values()
    if limit == "fixed":
        options["bets"] = (BIG, 2 * BIG)
    hand = new_hand(game, deck=deck, stacks=stacks, ante=antes, limit=limit, **options)
    rules = (AUTOMATIONS, len(set(antes)) == 1, antes[::-1] if seats == 2 else antes, forced)
    peer = PEERS[game, limit](*rules, *options.get("bets", [BIG]), mode=pokerkit.Mode.CASH_GAME)
    return hand, peer(stacks, seats)


def text(cards):
    return "".join(map(str, cards))


def catch_up(state, hand, seen):
    """Deal PokerKit our cards, and make the check that it asks of the only seat with chips."""
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif (seat := state.hole_dealee_index) is not None and state.can_deal_hole("??"):
            state.deal_hole(str(hand.view(seat).cards[len(state.hole_cards[seat])]), seat)
        elif state.board_dealing_count:
            board = hand.view(None).board[len(state.board_cards) :]
            state.deal_board(text(board[: state.board_dealing_count]))
        elif state.actor_index is None:
            return
        else:
            with_chips = [s for s in state.player_indices if state.statuses[s] and state.stacks[s]]
            if len(with_chips) > 1 or state.checking_or_calling_amount:
                return
            seen["needless check"] += 1
            state.check_or_call()


def this_round(view):
    ends = ("board", "deal", "stand-pat")
    return view.events[max(place for place, e in enumerate(view.events) if e.type in ends) :]


def street_of(view):
    return next(street for street in VARIANTS[view.game].streets if street.name == view.street)


def has_blinds(view):
    """Whether this round began with them."""
    return view.street in ("preflop", "predraw")


def raise_departure(view, ours, theirs):
    """The name of the departure that explains two different ranges of raises, if one does."""
    events = this_round(view)
    preflop = has_blinds(view)
    levels = [BIG * preflop] + [event.amount for event in events if event.type in ("bet", "raise")]
    steps = [after - before for before, after in pairwise(levels)]
    if view.legal == ("bring-in",) and list(theirs) == [view.stacks[view.to_act]] == [BRING_IN]:
        return "an all-in bring-in is no completion"
    if view.limit == "fixed":
        size = 2 * BIG if street_of(view).big_bet else BIG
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
        lacking = SMALL + BIG - sum(event.amount for event in view.events if event.type in FORCED)
        all_in = view.bets[view.to_act] + view.stacks[view.to_act]
        if ours == range(theirs.start, min(theirs[-1] + lacking, all_in) + 1):
            return "short blinds count as whole"
    return None


def two_were_left_at_the_fourth_wager(view):
    wagers = [event for event in this_round(view) if event.type in ("bet", "raise")]
    fourth = wagers[2 if has_blinds(view) else 3]
    place = next(place for place, event in enumerate(view.events) if event is fourth)
    out = [e for e in view.events[:place] if e.type == "fold" or e.detail == "all-in"]
    return len(view.stacks) - len(out) <= 2


def only_odd_chips_differ(view, theirs):
    odd, tied = 0, set()
    for number, pot in enumerate(view.pots):
        awards = [award for award in view.awards if award.pot == number]
        if awards[0].half and pot.chips % 2:
            odd += 1
            tied |= {award.seat for award in awards}
        for half in {award.half for award in awards}:
            shares = {award.seat: award.chips for award in awards if award.half == half}
            if spare := sum(shares.values()) % len(shares):
                odd += spare
                tied |= set(shares)
    gaps = [abs(a - b) for a, b in zip(view.payoffs, theirs, strict=True)]
    return sum(gaps) <= 2 * odd and all(seat in tied for seat, gap in enumerate(gaps) if gap)


def only_an_outsider_has_a_low(view, theirs):
    """A pot was split, a later one was not, and only the latter's seats fare differently."""
    halved = {award.pot for award in view.awards if award.half}
    whole = {award.pot for award in view.awards} - halved
    sharers = {seat for pot in whole for seat in view.pots[pot].seats}
    moved = {seat for seat, chips in enumerate(theirs) if abs(chips - view.payoffs[seat]) > 1}
    return bool(halved and whole) and moved <= sharers


def draw_both(hand, state, rng):
    assert hand.to_act == state.stand_patter_or_discarder_index
    action = rng.choice(hand.legal_actions()[: rng.choice([1, 6, 32])])
    hand.apply(action)
    state.stand_pat_or_discard(text(action.cards))


def play_both(game, limit, seed, seen):
    rng, deck = Random(f"{game}/{limit}/{seed}"), shuffled_deck(game + limit, seed)
    hand, state = deal_both(game, limit, rng, deck)
    start = hand.view(None)
    if not start.bring_in and sum(e.amount for e in start.events if e.type == "big-blind") < BIG:
        # The seats owe different amounts from the first turn on, so the chips cannot agree.
        seen["short big blind"] += 1
        return
    raising = rng.choice([0.15, 0.4, 0.8])
    catch_up(state, hand, seen)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        if view.phase == "draw":
            draw_both(hand, state, rng)
            catch_up(state, hand, seen)
            continue
        opening = state.can_post_bring_in()
        price = state.effective_bring_in_amount if opening else state.checking_or_calling_amount
        assert (view.to_act, view.to_call) == (state.actor_index, price), seed
        assert (view.stacks, view.bets) == (tuple(state.stacks), tuple(state.bets))
        plain = ["bring-in"] if opening else ["fold", "call" if view.to_call else "check"]
        assert [action for action in view.legal if not action.amount] == plain
        ours = theirs = range(0)
        if view.legal[-1].amount:
            ours = range(view.legal[len(plain)].amount, view.legal[-1].amount + 1)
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
        elif opening:
            hand.apply("bring-in")
            state.post_bring_in()
        elif rng.random() < (0.2 if view.to_call else 0.03):
            hand.apply("fold")
            state.fold()
        else:
            hand.apply(view.legal[1])
            state.check_or_call()
        catch_up(state, hand, seen)
    assert not state.status
    if hand.payoffs == tuple(state.payoffs):
        seen["same payoffs"] += 1
    elif only_odd_chips_differ(hand.view(None), state.payoffs):
        seen["odd chips"] += 1
    else:
        assert only_an_outsider_has_a_low(hand.view(None), state.payoffs), (seed, state.payoffs)
        seen["side pot without a low"] += 1


@pytest.mark.parametrize(("game", "limit"), PEERS)
def test_random_hands_agree_with_pokerkit_but_for_the_known_departures(game, limit):
    seen = Counter()
    for seed in range(HANDS):
        play_both(game, limit, seed, seen)
    assert seen["same payoffs"] > 0.75 * HANDS, seen
