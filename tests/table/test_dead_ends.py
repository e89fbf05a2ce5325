"""Every state of a table has a way on, and no command reaches the wrong person or round a rule."""

import pytest

from cardtable.table.refusal import Refusal
from tests.table.driver import Driver
from tests.table.test_poker_night import bust_one


def hosts(table):
    return [seat["name"] for seat in table.view()["seats"] if seat and seat["host"]]


def test_the_role_of_a_host_who_leaves_passes_on():
    table = Driver(*"abc").start()
    table.command("host", "pass-host", seat=1)
    table.command("b", "pause")
    table.command("b", "leave")
    table.command("a", "pause", on=False)
    assert (hosts(table), table.view()["status"]) == (["a"], "playing")


def test_the_next_to_sit_down_hosts_a_table_that_its_host_left_empty():
    table = Driver("a", tournament=True).start(fill="casual")
    table.command("host", "pass-host", seat=0)
    table.command("a", "settings", locked=True)
    table.command("a", "leave")
    table.join("b")
    assert (hosts(table), table.start().view()["status"]) == (["b"], "playing")


def test_the_table_is_told_which_seat_is_the_first_hosts():
    table = Driver("a")
    table.join("b", as_host=True)
    assert hosts(table) == ["b"]
    table.command("host", "pass-host", seat=0)
    assert hosts(table) == ["a"]


@pytest.mark.parametrize("settings", [{"game": "pasur"}, {"seats": 2, "tournament": True}])
def test_sitting_out_does_not_carry_into_a_new_contest(settings):
    table = Driver(*"ab", **settings).start()
    table.command("a", "sit-out")
    table.command("b", "leave")
    table.command("host", "end")
    table.play_out()
    table.start(fill="casual")
    assert table.table.to_act
    assert not table.view()["seats"][0]["sittingOut"]


def test_a_tournament_that_was_ended_admits_people_to_the_next():
    table = Driver("a", tournament=True).start(fill="casual")
    table.command("a", "leave")
    table.command("host", "end")
    table.join("b")
    assert table.start().view()["tournament"]["places"] == []
    assert table.view("b")["cards"]


def test_a_stopped_tournament_goes_on_if_nobody_has_joined():
    table = Driver(*"abc", tournament=True).start()
    table.command("host", "end")
    table.fold_out()
    table.start()
    assert sorted(stake.stack for stake in table.table.state.contest.stakes.values()) == [
        199,
        200,
        201,
    ]


def test_shown_cards_stay_for_their_own_time_however_long_the_pause_was():
    table = Driver(*"ab", pace=3).start()
    table.fold_out()
    table.command("host", "pause")
    table.wait(600)
    table.command("host", "pause", on=False)
    table.command("a", "reveal")
    assert table.due() == table.now + 9


def test_a_late_request_does_not_show_the_next_hands_cards():
    table = Driver(*"ab").start()
    table.next_hand()
    table.fold_out()
    with pytest.raises(Refusal, match="shown once"):
        table.command("a", "reveal", hand=1)


def test_a_negative_seat_is_a_bad_request():
    table = Driver("a", game="hokm")
    for attempt in (lambda: table.join("b", -1), lambda: table.command("a", "move", seat=-1)):
        with pytest.raises(Refusal, match="no seat -1"):
            attempt()


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("remove", {}), ("reissue", {}), ("pass-host", {}), ("give", {"amount": 5}), ("approve", {})],
)
def test_a_command_that_names_a_player_never_reaches_their_successor(kind, fields):
    table = Driver(*"ab")
    named = table.view()["seats"][1]["player"]
    table.command("b", "leave")
    table.join("c")
    with pytest.raises(Refusal, match="has left"):
        table.command("host", kind, seat=1, player=named, **fields)


def test_a_latecomer_sees_no_cards_of_a_match_until_the_next_deal():
    table = Driver("a", game="hokm").start(fill="casual")
    table.join("b")
    assert (table.view("b")["cards"], table.view("b")["you"]["queued"]) == ((), True)
    table.play_out()
    assert table.view("b")["cards"] == ()
    table.wait()
    assert table.table.was_dealt_in(table.table.person("b"))


@pytest.mark.parametrize("rebuys", ["off", "ask"])
def test_leaving_and_sitting_down_again_is_no_rebuy(rebuys):
    table, loser = bust_one(rebuys=rebuys)
    table.command(loser, "leave")
    seat = table.join("disguised").seat
    assert (table.view()["stacks"][seat], table.view()["seats"][seat]["asksRebuy"]) == (0, True)
    table.command("host", "approve", seat=seat, ok=False)
    table.command("disguised", "rebuy")
    table.command("host", "approve", seat=seat)
    assert table.view()["stacks"][seat] == 10


def test_with_free_rebuys_a_newcomer_needs_no_approval():
    table, loser = bust_one()
    table.command(loser, "leave")
    seat = table.join("c").seat
    assert table.view()["stacks"][seat] == 10


def test_a_player_who_missed_only_the_small_blind_posts_it_dead():
    table = Driver(*"abcdef").start()
    table.command("b", "sit-out")
    for _ in range(2):
        table.next_hand()
    table.command("b", "sit-in")
    table.next_hand()
    posted = [(e.type, e.amount) for e in table.seen()[1] if e.seat == 1 and e.type != "deal"]
    assert (posted, table.view()["bets"][1]) == ([("dead-blind", 1)], 0)


def test_a_stricter_clock_can_wait_for_the_next_hand():
    table = Driver(*"ab", turnSeconds=0).start()
    table.command("host", "settings", turnSeconds=5, nextHand=True)
    assert (table.due(), table.view()["clock"]) == (None, None)
    table.next_hand()
    assert table.due() == table.now + 5


def test_strong_bots_stay_strong_through_a_switch_and_a_refill():
    table = Driver(*"ab", game="hokm").start(fill="strong")
    table.command("b", "leave")
    table.command("host", "end")
    table.play_out()
    table.command("host", "switch", game="holdem", seats=3, keepBots=True)
    assert [seat["bot"] for seat in table.view()["seats"]] == [None, "strong", "strong"]
    assert table.view()["botLevel"] == "strong"


def test_a_rematch_that_waits_for_nonces_shows_none_of_the_old_hand():
    table = Driver(*"ab", game="pasur").start()
    table.commit("a")
    table.command("host", "end")
    table.play_out()
    view = table.start().view()
    assert (view["payoffs"], view["match"]["scores"], view["match"]["hands"]) == (None, (0, 0), 0)


@pytest.mark.parametrize(("kind", "why"), [("remove", "removed"), ("reissue", "reissued")])
def test_an_ended_token_is_told_why(kind, why):
    table = Driver(*"ab")
    table.command("host", kind, seat=1)
    with pytest.raises(Refusal) as refused:
        table.command("b", "sit-out")
    assert (refused.value.code, refused.value.details) == ("bad-token", {"why": why})


def test_a_visitor_who_comes_and_goes_does_not_wipe_a_stopped_tournament():
    table = Driver("Ada", "Bo", tournament=True).start()
    table.command("host", "end")
    table.fold_out()
    table.join("Cy")
    table.command("Cy", "leave")
    table.start()
    view = table.view()
    assert [stack + bet for stack, bet in zip(view["stacks"], view["bets"], strict=True)][:2] == [
        201,
        199,
    ]


def test_a_game_that_was_ending_ends_when_the_last_person_leaves():
    table = Driver("Ada", "Bo").start()
    table.command("host", "end")
    for name in ("Ada", "Bo"):
        table.command(name, "leave")
    assert table.view()["status"] == "ended"


def test_without_rebuys_a_person_comes_back_with_the_chips_that_they_left_with():
    table = Driver("Ada", "Bo", rebuys="off").start()
    table.fold_out()
    table.command("Bo", "leave")
    table.join("Bo", token="again", former="Bo")
    assert table.view()["stacks"][:2] == [201, 199]


def test_without_rebuys_a_second_browser_waits_for_chips_while_somebody_is_broke():
    table = Driver("Ada", "Bo", rebuys="off").start()
    table.act("raise 200", "call")
    assert 0 in table.view()["stacks"][:2]
    table.join("Cy")
    assert (table.view()["stacks"][2], table.view()["seats"][2]["asksRebuy"]) == (0, True)


def test_someone_who_leaves_and_returns_within_a_hand_keeps_their_name_and_line():
    table = Driver("Ada", "Bo", "Cy").start()
    table.command("Bo", "leave")
    table.join("Bo", token="again", former="Bo")
    table.fold_out()
    state = table.table.state
    assert sorted(line.name for line in state.contest.ledger(state.players)) == ["Ada", "Bo", "Cy"]
