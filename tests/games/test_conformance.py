"""Every game passes every check of `conformance.py`."""

import pytest
from msgspec.structs import replace

from cardtable.core.events import seen_by
from cardtable.games import GAMES
from cardtable.games.poker import PokerHand
from cardtable.games.poker.options import option_names
from cardtable.games.poker.variants import VARIANTS
from tests.games.conformance import (
    CHECKS,
    Case,
    Record,
    check_swapping_unseen_cards_changes_no_view,
)
from tests.games.hokm.cases import HOKM_CASES
from tests.games.pasur.cases import PASUR_CASES

HANDS = 6
UP_CARDS = {"stud": slice(2, 6), "stud8": slice(2, 6), "razz": slice(2, 6), "stud5": slice(1, 5)}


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


def face_up(view):
    """Up cards are told by their place in the deal, so a down card dealt in public is a leak."""
    cards = [card for event in view.events if event.type == "show" for card in event.cards]
    if view.game in UP_CARDS:
        for seat in range(len(view.stacks)):
            dealt = [c for e in view.events if (e.type, e.seat) == ("deal", seat) for c in e.cards]
            cards += dealt[UP_CARDS[view.game]]
    return [*cards, *view.second_board]


def any_table(game, seats, limit):
    """Short stacks, and by chance an ante, a straddle and the offer to run it twice."""
    names = option_names(VARIANTS[game])

    def options(rng):
        button = rng.randrange(seats)
        chosen = {"stacks": [rng.randint(1, 24) for _ in range(seats)], "ante": rng.randint(0, 1)}
        if "bring_in" in names:
            chosen["bring_in"] = 2
        else:
            chosen["blinds"] = (1, 2)
            if seats > 2 and limit != "fixed" and rng.random() < 0.5:
                chosen["straddle"] = (button + 3) % seats
        if "run_twice" in names:
            chosen["run_twice"] = rng.random() < 0.5
        return {"button": button, "limit": limit, **chosen}

    name, skipped = f"{game}-{seats}-{limit}", VARIANTS[game].left_out
    return Case(name, game, seats, options, chips_are_conserved, face_up, skipped)


def holdem(name, seats, chips, empty=(), **fixed):
    def options(rng):
        stacks = [None if seat in empty else rng.randint(*chips) for seat in range(seats)]
        return {"stacks": stacks, "button": rng.randrange(seats), **fixed}

    return Case(f"holdem-{name}", "holdem", seats, options, chips_are_conserved, face_up)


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
    holdem("bomb-pot", 4, (1, 30), bomb_pot=4, boards=2),
    holdem("big-blind-ante", 4, (1, 12), blinds=(2, 4), big_blind_ante=4),
    holdem("straddled-and-run-twice", 3, (1, 12), button=2, straddle=2, run_twice=True),
]
TABLES = [
    any_table(game, seats, limit)
    for game in VARIANTS
    for seats in GAMES[game].players
    for limit in ("no", "pot", "fixed")
]


CASES += HOKM_CASES


TABLES += PASUR_CASES


def test_every_game_has_a_case():
    assert {case.game for case in CASES + TABLES} == set(GAMES)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("check_"))
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_game_conforms(case, check):
    for seed in range(HANDS):
        check(Record(case, seed))


@pytest.mark.parametrize("case", TABLES, ids=lambda case: case.name)
def test_game_conforms_at_every_seat_count_and_option(case):
    record = Record(case, 0)
    for check in CHECKS:
        check(record)


@pytest.mark.parametrize(("game", "leaked"), [("stud", "deal"), ("badugi", "discard")])
def test_swap_check_catches_a_private_event_made_public(monkeypatch, game, leaked):
    def leaky(events, seat):
        return seen_by([replace(e, private=False) if e.type == leaked else e for e in events], seat)

    monkeypatch.setattr("cardtable.games.poker.engine.views.seen_by", leaky)
    records = [Record(any_table(game, 3, "fixed"), seed) for seed in range(HANDS)]
    with pytest.raises(AssertionError):
        list(map(check_swapping_unseen_cards_changes_no_view, records))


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
