import pytest

from cardtable.table import play
from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


def test_the_clock_folds_a_seat_that_faces_a_bet_and_sits_it_out():
    table = Driver(*"abc").start()
    table.wait(29)
    assert table.view()["clock"] == {"seconds": 30, "left": 1}
    table.wait(1)
    assert table.posted("fold") == [2]
    assert table.view()["seats"][2]["sittingOut"]
    table.next_hand()
    assert table.posted("deal") == [0, 1]


def test_the_clock_checks_when_that_is_free_and_does_not_wait_for_that_seat_again():
    table = Driver(*"ab").start()
    table.act("call")
    table.wait(30)
    assert table.posted("check") == [0]
    assert table.due() < table.now + 2


def test_a_player_who_comes_back_in_the_same_hand_has_a_whole_clock():
    table = Driver(*"ab").start()
    table.act("call")
    table.wait(30)
    table.command("a", "sit-in")
    assert table.due() == table.now + 30


def test_the_host_can_turn_the_clock_off_and_on():
    table = Driver(*"ab").start()
    table.command("host", "settings", turnSeconds=0)
    assert table.due() is None
    table.wait(500)
    table.command("host", "settings", turnSeconds=10)
    assert table.due() == table.now + 10


def test_play_stops_when_no_person_is_there():
    table = Driver("a").start(fill="casual")
    table.absent.add("a")
    assert table.due() is None
    assert table.view()["status"] == "waiting"
    table.absent.clear()
    assert table.due() is not None


def test_bots_do_not_play_on_while_the_only_person_sits_out():
    table = Driver("a").start(fill="casual")
    table.command("a", "sit-out")
    table.fold_out()
    assert table.due() is None


def test_resuming_gives_the_seat_to_act_its_whole_time():
    table = Driver(*"ab").start()
    table.now += 3600
    table.run(lambda draft: play.resume(draft, table.now))
    assert table.due() == table.now + 30


def test_a_repeat_changes_nothing_even_in_the_next_hand():
    table = Driver(*"ab").start()
    turn = table.view()["turn"]
    table.answer("b", turn, "fold")
    table.wait()
    stored = len(table.journal)
    table.answer("b", turn, "Fold")
    assert len(table.journal) == stored
    with pytest.raises(Refusal, match="but the table is at turn"):
        table.answer("b", turn, "call")


def test_a_busted_person_waits_to_rebuy_and_a_bot_rebuys_by_itself():
    for seat in (0, 1):
        table = Driver(seats=2, stack=10)
        table.join("a", seat)
        table.start(fill="casual").act("raise 10", "call")
        busted = table.view()["stacks"].index(0)
        assert table.view("a")["you"]["canRebuy"] == (busted == seat)
        if busted == seat:
            assert table.due() is None
            table.command("a", "rebuy")
        table.wait()
        view = table.view()
        assert (view["hand"], sum(view["stacks"]) + sum(view["bets"])) == (2, 30)


def test_a_seat_with_chips_cannot_rebuy():
    with pytest.raises(Refusal, match="out of chips"):
        Driver(*"ab").start().command("a", "rebuy")


def test_a_showdown_rests_longer_than_a_fold():
    folded, shown = Driver(*"ab").start(), Driver(*"ab").start()
    folded.act("fold")
    shown.act("call", *["check"] * 7)
    assert (folded.due() - folded.now, shown.due() - shown.now) == (5, 6)


def test_the_journal_keeps_an_action_without_its_padding():
    table = Driver(*"abc").start()
    table.act(" " * 9000 + "raise \t 6")
    assert table.restored().state.deal.actions == ["raise 6"]
