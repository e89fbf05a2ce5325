"""Every game passes every check of `conformance.py`."""

import pytest
from msgspec.structs import replace

from cardtable.games import GAMES
from cardtable.games.poker import PokerHand
from tests.games.conformance import (
    CHECKS,
    Case,
    Record,
    check_swapping_unseen_cards_changes_no_view,
)

HANDS = 12


def chips_are_conserved(options, view):
    start = [stack or 0 for stack in options["stacks"]]
    assert min(*view.stacks, *view.bets, view.pot) >= 0
    assert sum(view.stacks) + sum(view.bets) + view.pot == sum(start)
    in_pots = sum(pot.chips for pot in view.pots)
    if view.payoffs is None:
        assert in_pots == view.pot
    else:
        assert (view.pot, sum(view.bets)) == (0, 0)
        assert view.payoffs == tuple(b - a for a, b in zip(start, view.stacks, strict=True))
        assert in_pots == sum(award.chips for award in view.awards)
        assert all(award.seat in view.pots[award.pot].seats for award in view.awards)


def holdem(name, seats, chips, empty=(), **fixed):
    def options(rng):
        stacks = [None if seat in empty else rng.randint(*chips) for seat in range(seats)]
        return {"stacks": stacks, "button": rng.randrange(seats), **fixed}

    return Case(
        f"holdem-{name}", "holdem", seats, options, chips_are_conserved, frozenset({"show"})
    )


CASES = [
    holdem("heads-up", 2, (1, 60)),
    holdem("deep", 6, (200, 200)),
    holdem("full-and-short", 10, (1, 30), blinds=(2, 5), ante=2),
    holdem("pot-limit", 4, (1, 200), blinds=(5, 10), limit="pot"),
    holdem("fixed-limit", 5, (1, 60), blinds=(2, 4), limit="fixed"),
    holdem("fixed-limit-deep", 4, (500, 500), limit="fixed"),
    holdem("antes-only", 3, (1, 40), ante=3),
    holdem("unequal-antes", 4, (1, 40), blinds=(2, 4), ante=[0, 6, 0, 1]),
    holdem("newcomers", 6, (1, 30), (1, 4), blinds=(2, 4), blind_seats=(None, 2), posts=[0, 5]),
]


def test_every_game_has_a_case():
    assert {case.game for case in CASES} == set(GAMES)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("check_"))
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_game_conforms(case, check):
    for seed in range(HANDS):
        check(Record(case, seed))


@pytest.mark.parametrize("leaked", ["fold", "muck"])
def test_swap_check_catches_a_card_leaked_when_given_up(monkeypatch, leaked):
    honest = PokerHand.view

    def leaky(hand, seat):
        view = honest(hand, seat)
        gone = [event.seat for event in view.events if event.type == leaked]
        return replace(view, hands=tuple(honest(hand, other).cards for other in gone))

    monkeypatch.setattr(PokerHand, "view", leaky)
    records = [Record(case, seed) for case in CASES for seed in range(HANDS)]
    with pytest.raises(AssertionError):
        list(map(check_swapping_unseen_cards_changes_no_view, records))
