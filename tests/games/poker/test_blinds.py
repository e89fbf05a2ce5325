import random

import pytest

from tests.table.driver import Driver


def places(table):
    return table.view()["button"], table.posted("small-blind"), table.posted("big-blind")


def test_the_button_and_blinds_move_one_seat_each_hand():
    table = Driver(*"abcd").start()
    assert places(table) == (3, [0], [1])
    table.next_hand()
    assert places(table) == (0, [1], [2])


def test_no_small_blind_is_posted_on_an_emptied_seat_and_then_the_button_is_dead():
    table = Driver(*"abcde").start()
    table.fold_out()
    table.command("b", "leave")
    table.wait()
    assert places(table) == (0, [], [2])
    table.next_hand()
    assert places(table) == (1, [2], [3])


@pytest.mark.parametrize(("leaver", "button", "big"), [("a", 1, 2), ("b", 0, 2), ("c", 1, 0)])
def test_going_heads_up_the_big_blind_moves_on_and_the_other_has_the_button(leaver, button, big):
    table = Driver(*"abc").start()
    table.fold_out()
    table.command(leaver, "leave")
    table.wait()
    assert places(table) == (button, [button], [big])


def test_a_newcomer_posts_a_live_big_blind():
    table = Driver(*"abcd").start()
    table.join("e")
    table.next_hand()
    assert table.posted("post") == [4]
    assert table.view()["bets"][4] == 2


def test_a_newcomer_may_wait_for_the_big_blind():
    table = Driver(*"abcd").start()
    table.join("e")
    table.command("e", "sit-in", wait=True)
    for _ in range(2):
        table.next_hand()
        assert table.view("e")["cards"] == ()
    table.next_hand()
    assert table.posted("big-blind") == [4]


def test_a_newcomer_is_not_dealt_in_on_the_small_blind_or_the_button():
    table = Driver(*"abcde").start()
    table.fold_out()
    table.command("b", "leave")
    table.join("f", seat=1)
    table.wait()
    assert 1 not in table.posted("deal")
    table.next_hand()
    assert 1 not in table.posted("deal")
    table.next_hand()
    assert table.posted("post") == [1]


@pytest.mark.parametrize("seat", [1, 3])
def test_with_two_playing_a_newcomer_takes_the_big_blind_at_once(seat):
    table = Driver("a")
    table.join("b", seat=2)
    table.start().join("c", seat=seat)
    table.next_hand()
    assert table.posted("big-blind") == [seat]
    assert len(table.posted("deal")) == 3


def test_sitting_out_past_a_blind_costs_a_post_and_sitting_out_elsewhere_does_not():
    table = Driver(*"abcdef").start()
    table.command("c", "sit-out")
    table.command("f", "sit-out")
    table.next_hand()
    table.command("f", "sit-in")
    table.next_hand()
    assert table.posted("post") == []
    assert 5 in table.posted("deal")
    table.command("c", "sit-in")
    table.next_hand()
    assert table.posted("post") == [2]


@pytest.mark.parametrize("seed", range(12))
def test_nobody_pays_the_big_blind_twice_running_or_skips_it(seed):
    rng = random.Random(seed)
    size = rng.randint(2, 10)
    table = Driver("p", "q", seats=size, stack=12).start()
    last, hands = None, 0
    for step in range(250):
        if table.table.state.hands > hands:
            hands += 1
            deal, (big,) = table.table.state.deal.players, table.posted("big-blind")
            if last and len(set(deal.values()) & set(last[1].values())) > 2:
                passed = [(last[0] + n) % size for n in range(1, (big - last[0]) % size)]
                assert not set(passed) & set(deal)
            if last:
                assert deal[big] != last[1][last[0]]
            last = big, deal
        while table.table.to_act:
            table.act(rng.choice(table.table.hand.legal_actions()))
        people = [player.name for player in table.table.state.players]
        for name in people:
            if table.view(name)["you"]["canRebuy"] and rng.random() < 0.8:
                table.command(name, "rebuy")
            elif rng.random() < 0.2:
                table.command(name, rng.choice(["sit-out", "leave", *["sit-in"] * 4]))
        empty = [seat for seat in range(size) if not table.table.player_at(seat)]
        if empty and rng.random() < 0.4:
            table.join(f"p{step}", rng.choice(empty))
        table.wait(60)
    assert hands > 50


def test_whoever_replaces_a_bot_owes_the_blind_that_it_owed():
    table = Driver(*"abcd", seats=5).start()
    table.start(fill="random")
    table.join("e")
    table.next_hand()
    assert table.posted("post") == [4]
