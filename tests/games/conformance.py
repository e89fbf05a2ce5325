"""What every game must do, as checks over seeded random hands.

Nothing here knows a game's rules. A game joins by adding a `Case` to `test_conformance.py`.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pytest

from cardtable import information_key, sample_hand
from cardtable.core.actions import Action, IllegalAction, Misdeal
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import GAMES, new_hand

MOST_DECISIONS = 1000
SAMPLED_SHARE = 0.1
MOST_TRIED = 40
NOT_ACTIONS = (None, 7, b"fold", ["fold"], "", "dance", "raise", "raise 1.5", "raise " + "9" * 5000)


@dataclass(frozen=True)
class Case:
    """A game, and one way to set its table."""

    name: str
    game: str
    seats: int
    options: Callable[[Random], dict]
    check_totals: Callable
    """Given the options and a view, asserts that no chip or point was made or lost."""
    face_up: Callable
    """Given a view, the cards off the board that the rules have shown to everybody."""
    pinned: frozenset = frozenset()
    """Cards whose place rightly shows: the deal skips them, or their holder must lead."""


class Record:
    """One random hand: its deck, its options and its actions."""

    def __init__(self, case, seed):
        self.case = case
        self.rng = Random(f"{case.name}/{seed}")
        self.deck = shuffled_deck(case.name, seed)
        self.options = case.options(self.rng)
        self.viewers = (None, *range(case.seats))
        self.actions = []
        hand = self.first_good_deal(seed)
        while hand.to_act is not None:
            assert len(self.actions) < MOST_DECISIONS, "the hand does not end"
            self.actions.append(random_action(hand.legal_actions(), self.rng))
            hand.apply(self.actions[-1])

    def deal(self, deck=None):
        return new_hand(self.case.game, deck=deck or self.deck, **self.options)

    def first_good_deal(self, seed):
        for attempt in range(MOST_TRIED):
            with suppress(Misdeal):
                return self.deal()
            self.deck = shuffled_deck(f"{self.case.name}/again/{attempt}", seed)
        raise AssertionError("every deck is a misdeal")

    def steps(self, deck=None):
        """One hand, as it stands at the start and after each action.

        With another deck, an action names the cards that lie where its own did.
        """
        hand = self.deal(deck)
        moved = {str(a): str(b) for a, b in zip(self.deck, deck or self.deck, strict=True)}
        yield hand
        for action in self.actions:
            hand.apply(" ".join(moved.get(word, word) for word in action.split()))
            yield hand

    def possible_steps(self, deck):
        """`steps`, for as long as the rules let that deck go the same way."""
        with suppress(IllegalAction, Misdeal):
            yield from self.steps(deck)

    def views(self, hand):
        return [hand.view(seat) for seat in self.viewers]


def sized(legal):
    return [action for action in legal if action.amount]


def random_action(legal, rng):
    """Favours the second action, which keeps a poker hand going, and tries amounts between."""
    action = rng.choice([*legal, *list(legal[1:2]) * 3])
    if action.amount and rng.random() < 0.5:
        ends = sized(legal)
        return f"{action.verb} {rng.randint(ends[0].amount, ends[-1].amount)}"
    return action


def is_offered(text, legal):
    verb, _, amount = text.partition(" ")
    ends = [action.amount for action in sized(legal) if action.verb == verb]
    return text in legal or bool(ends and ends[0] <= int(amount) <= ends[-1])


def check_offered_actions_are_accepted(record):
    for hand in record.steps():
        legal = hand.legal_actions()
        assert len(set(legal)) == len(legal)
        assert all(isinstance(action, Action) for action in legal)
        for action in record.rng.sample(legal, min(len(legal), MOST_TRIED)):
            by_object, by_text = hand.copy(), hand.copy()
            by_object.apply(action)
            by_text.apply(f" {action.upper()} ")
            assert by_object.view(None) == by_text.view(None) != hand.view(None)
        if ends := sized(legal):
            between = record.rng.randint(ends[0].amount, ends[-1].amount)
            hand.copy().apply(f"{ends[0].verb} {between}")


def check_other_actions_are_refused_without_effect(record):
    ever_offered = {action for hand in record.steps() for action in hand.legal_actions()}
    for hand, untouched in zip(record.steps(), record.steps(), strict=True):
        legal = hand.legal_actions()
        near = [f"{a.verb} {a.amount + step}" for a in sized(legal) for step in (-1, 1)]
        others = [text for text in [*sorted(ever_offered), *near] if not is_offered(text, legal)]
        for action in [*record.rng.sample(others, min(len(others), MOST_TRIED)), *NOT_ACTIONS]:
            with pytest.raises(IllegalAction) as refusal:
                hand.apply(action)
            assert refusal.value.rule != "illegal"
        assert record.views(hand) == record.views(untouched)


def check_totals_hold_and_payoffs_come_at_the_end(record):
    for hand in record.steps():
        over = hand.to_act is None
        assert over == (hand.payoffs is not None) == (not hand.legal_actions())
        record.case.check_totals(record.options, hand.view(None))
    assert isinstance(hand.payoffs, tuple)
    assert len(hand.payoffs) == record.case.seats


def check_copies_and_pickles_are_independent(record):
    for hand, untouched in zip(record.steps(), record.steps(), strict=True):
        twins = [hand.copy(), pickle.loads(pickle.dumps(hand))]
        while twins[0].to_act is not None:
            action = random_action(twins[0].legal_actions(), record.rng)
            for twin in twins:
                twin.apply(action)
        assert twins[0].view(0) == twins[1].view(0)
        assert record.views(hand) == record.views(untouched)


def check_views_are_frozen_values(record):
    for hand in record.steps():
        for seat, view in zip(record.viewers, record.views(hand), strict=True):
            assert (view.seat, view.to_act, view.payoffs) == (seat, hand.to_act, hand.payoffs)
            assert view.legal == (tuple(hand.legal_actions()) if seat == hand.to_act else ())
            # Only a value that is immutable all the way down has a hash.
            twin = pickle.loads(pickle.dumps(view))
            assert (twin, hash(twin)) == (view, hash(view))
            with pytest.raises(AttributeError):
                view.to_act = 0
        assert hand.view(None).cards == ()


def check_events_only_grow(record):
    before = dict.fromkeys(record.viewers, ())
    for hand in record.steps():
        for seat in record.viewers:
            events = hand.view(seat).events
            assert len(events) > len(before[seat])
            assert events[: len(before[seat])] == before[seat]
            before[seat] = events


def check_a_hand_is_a_function_of_its_inputs(record):
    """Texts do for cards, and being looked at changes nothing."""
    watched = [record.views(hand) for hand in record.steps()]
    *_, unwatched = record.steps([str(card) for card in record.deck])
    assert record.views(unwatched) == watched[-1]


def check_swapping_unseen_cards_changes_no_view(record):
    """One card is another seat's, kept or given up; the other is any card.

    A reshuffle is seeded by the whole deck, so the two hands part there. They also part where
    the swap makes an action illegal, as when a seat that showed out of a suit now holds it.
    """
    held = {(view.seat, c) for h in record.steps() for view in record.views(h) for c in view.cards}
    for seat in record.viewers:
        theirs = sorted({card for owner, card in held if owner != seat} - record.case.pinned)
        for card in record.rng.sample(theirs, min(3, len(theirs))):
            pair = {card, record.rng.choice(sorted(set(record.deck) - record.case.pinned - {card}))}
            deck = [(pair - {c}).pop() if c in pair else c for c in record.deck]
            for hand, swapped in zip(record.steps(), record.possible_steps(deck), strict=False):
                views = hand.view(seat), swapped.view(seat)
                if any(pair & rightly_seen(view, record.case) for view in views):
                    break
                if all(any(e.type == "reshuffle" for e in view.events) for view in views):
                    break
                assert views[0] == views[1]
                assert repr(hand) == repr(swapped)


def check_a_sample_fits_its_view_and_plays_on(record):
    """It is for games that have a `sample`."""
    rng = Random(0)
    for step, hand in enumerate(record.steps() if GAMES[record.case.game].sample else ()):
        for viewer in (hand.to_act, rng.choice(record.viewers)):
            if hand.to_act is None or rng.random() < SAMPLED_SHARE:
                view = hand.view(viewer)
                sampled = pickle.loads(pickle.dumps(sample_hand(view, seed=step)))
                assert sampled.view(viewer) == view
                while sampled.to_act is not None:
                    sampled.apply(random_action(sampled.legal_actions(), rng))


def check_each_view_of_a_hand_has_a_key_of_its_own(record):
    views = [hand.view(record.viewers[-1]) for hand in record.steps()]
    keys = [information_key(view) for view in views]
    assert keys == [information_key(pickle.loads(pickle.dumps(view))) for view in views]
    assert len(set(keys)) == 1 + sum(one != other for one, other in pairwise(views))


def rightly_seen(view, case):
    """Read from these places alone, so that a card leaked anywhere else still counts as unseen."""
    return {*view.cards, *view.board, *case.face_up(view)}


CHECKS = (
    check_a_sample_fits_its_view_and_plays_on,
    check_each_view_of_a_hand_has_a_key_of_its_own,
    check_offered_actions_are_accepted,
    check_other_actions_are_refused_without_effect,
    check_totals_hold_and_payoffs_come_at_the_end,
    check_copies_and_pickles_are_independent,
    check_views_are_frozen_values,
    check_events_only_grow,
    check_a_hand_is_a_function_of_its_inputs,
    check_swapping_unseen_cards_changes_no_view,
)
