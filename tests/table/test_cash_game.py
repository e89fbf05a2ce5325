"""What hosts expect of a cash game: a range of buy-ins, top-ups, bomb pots and settling up."""

from collections import Counter
from random import Random

import pytest

from cardtable.table.poker.ledger import transfers
from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


def test_a_buy_in_is_chosen_within_the_range_and_topped_up_to_its_top():
    table = Driver("Ada", minBuyIn=50, maxBuyIn=300)
    with pytest.raises(Refusal, match="from 50 to 300"):
        table.join("Bo", buy_in=49)
    table.join("Bo", buy_in=50)
    table.start()
    with pytest.raises(Refusal, match="from 1 to 250"):
        table.command("Bo", "top-up", amount=251)
    table.command("Bo", "top-up")
    assert table.view()["stacks"][1] == 49
    table.fold_out()
    assert table.view()["stacks"][:2] == [201, 299]


def test_where_the_host_approves_rebuys_they_approve_top_ups_too():
    table = Driver("Ada", "Bo", maxBuyIn=300, rebuys="ask")
    table.command("Bo", "top-up", amount=30)
    assert (table.view()["stacks"][1], table.view()["seats"][1]["asksFor"]) == (200, 30)
    table.command("host", "approve", seat=1)
    assert table.view()["stacks"][1] == 230


def test_a_bomb_pot_comes_round_and_makes_nobody_skip_a_blind():
    table, blinds = Driver("Ada", "Bo", "Cy", bombPot=6, bombEvery=3).start(), []
    for _ in range(6):
        blinds.append(table.posted("big-blind") or table.view()["pot"])
        table.next_hand()
    assert blinds == [[1], [2], 18, [0], [1], 18]


def test_a_rabbit_hunt_needs_the_hosts_leave_and_outlives_a_restart():
    table = Driver("Ada", "Bo").start()
    table.fold_out()
    with pytest.raises(Refusal, match="not allowed"):
        table.command("Bo", "rabbit")
    table.command("host", "settings", rabbit=True)
    table.command("Bo", "rabbit")
    assert table.restored().hand.view(None).events[-1].type == "rabbit"
    assert not table.view("Ada")["you"]["canRabbit"]


def test_transfers_square_any_ledger_with_fewer_payments_than_people():
    rng = Random(1)
    for people in range(2, 40):
        nets = [rng.randint(-20, 20) for _ in range(people - 1)]
        nets.append(-sum(nets))
        paid, left = transfers([("Ada", net) for net in nets]), Counter(dict(enumerate(nets)))
        for each in paid:
            left.update({each["fromLine"]: each["amount"], each["toLine"]: -each["amount"]})
        assert not any(left.values())
        assert len(paid) < people
