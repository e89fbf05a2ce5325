"""A bot's seeded choice cannot depend on a card that it has not seen."""

import pytest

from cardtable import bot
from cardtable.bots import LEVELS
from tests.games.conformance import Record, rightly_seen
from tests.games.test_conformance import CASES, TABLES

ONE_A_GAME = {case.game: case for case in (*TABLES, *CASES) if case.seats <= 4}
DECISIONS = 3


def swapped_decisions(record):
    """Pairs of views to act, from this deck and from one with two unseen cards swapped."""
    theirs = record.deal().view(0).cards or record.deal().view(1).cards
    for card in theirs:
        spare = next(other for other in record.deck[::-1] if other not in record.case.pinned)
        pair = {card, spare}
        deck = [(pair - {c}).pop() if c in pair else c for c in record.deck]
        for hand, other in zip(record.steps(), record.possible_steps(deck), strict=False):
            if hand.to_act is not None and hand.to_act == other.to_act:
                views = hand.view(hand.to_act), other.view(hand.to_act)
                if not any(pair & rightly_seen(view, record.case) for view in views):
                    yield views


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ONE_A_GAME)
def test_swapping_unseen_cards_changes_no_choice(game, level):
    checked = 0
    for seed in range(20):
        for view, swapped in swapped_decisions(Record(ONE_A_GAME[game], seed)):
            assert bot(level, seed).choose(view) == bot(level, seed).choose(swapped)
            checked += 1
            break
        if checked == DECISIONS:
            break
    assert checked == DECISIONS
