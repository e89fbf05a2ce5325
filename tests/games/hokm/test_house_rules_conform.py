"""Hokm passes the conformance suite in hands where each house rule comes into play."""

import pytest
from msgspec.structs import replace

from cardtable.core.events import seen_by
from tests.games.conformance import CHECKS, Record, check_swapping_unseen_cards_changes_no_view
from tests.games.hokm.cases import SWITCHES, table

IN_PLAY = {
    "saras": lambda view: view.trump == "saras",
    "naras": lambda view: view.trump == "naras",
    "tak_naras": lambda view: view.trump == "tak-naras",
    "bam": lambda view: view.result in ("kot", "hakem-kot", "bam") and sum(view.tricks) > 7,
    "low_hand_redeal": lambda view: view.result == "redeal",
}


@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_hand_that_uses_the_house_rule_conforms(players, switch):
    records = (Record(table(players, switch), seed) for seed in range(3000))
    record = next(r for r in records if IN_PLAY[switch]([*r.steps()][-1].view(None)))
    for check in CHECKS:
        check(record)


@pytest.mark.parametrize("leaked", ["deal", "discard", "offer", "draw", "burn"])
def test_swap_check_catches_a_private_event_made_public(monkeypatch, leaked):
    def leaky(events, seat):
        return seen_by([replace(e, private=False) if e.type == leaked else e for e in events], seat)

    monkeypatch.setattr("cardtable.games.hokm.hand.seen_by", leaky)
    records = [Record(table(2), seed) for seed in range(6)]
    with pytest.raises(AssertionError):
        list(map(check_swapping_unseen_cards_changes_no_view, records))
