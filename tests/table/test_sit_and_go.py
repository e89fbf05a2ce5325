"""A sit-and-go's timed levels and its prizes."""

import pytest

from cardtable.table.refusal import Refusal
from tests.table.driver import Driver

LEVELS = [{"blinds": [5, 10], "seconds": 20}, {"blinds": [20, 40], "ante": 4, "seconds": 600}]


def sit_and_go(**settings):
    given = {"tournament": True, "stack": 1000, "levels": LEVELS, "turnSeconds": 0, "pace": 0}
    return Driver("Ada", "Bo", "Cy", **given | settings).start()


def test_a_level_ends_by_the_clock_and_counts_from_the_next_deal():
    night = sit_and_go()
    night.now += 15
    night.next_hand()
    assert night.view()["tournament"]["secondsLeft"] == 5
    night.now += 6
    night.act("fold")
    assert night.table.settings.blinds == (5, 10)
    night.next_hand()
    assert (night.view()["tournament"]["level"], night.table.settings.blinds) == (2, (20, 40))
    assert len(night.posted("ante")) == 3


def test_a_pause_uses_none_of_the_level():
    night = sit_and_go()
    night.command("host", "pause", on=True)
    night.now += 500
    night.command("host", "pause", on=False)
    night.next_hand()
    shown = night.view()["tournament"]
    assert (shown["level"], shown["secondsLeft"]) == (1, 20)


def test_the_prizes_are_fixed_at_the_start_and_paid_by_place():
    night = sit_and_go(buyIn=11, payouts=[65, 35])
    assert night.view()["tournament"]["prizes"] == [22, 11]
    with pytest.raises(Refusal, match="fixed"):
        night.command("host", "settings", buyIn=20, nextHand=True)
    while not night.results:
        if night.table.to_act:
            night.act(night.table.hand.legal_actions()[-1])
        else:
            night.wait()
    paid = [(each.place, each.prize, each.cost) for each in night.results[0].players]
    assert paid == [(1, 22, 11), (2, 11, 11), (3, 0, 11)]
