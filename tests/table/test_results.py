"""A result is stored when play ends, and nothing that happens later changes it."""

import pytest
from msgspec.structs import astuple

from tests.table.driver import Driver


def ended_cash_game():
    table = Driver(*"ab").start()
    table.command("host", "end")
    table.fold_out()
    return table


def won_match(*people, **settings):
    table = Driver(*people, game="pasur", target=1, **settings).start(fill="casual")
    while not table.table.state.ended:
        table.play_out()
        if table.due():
            table.wait()
    return table


def nets(result):
    return {player.name: player.net for player in result.players}


def test_a_cash_games_result_outlives_a_switch():
    table = ended_cash_game()
    table.command("host", "switch", game="omaha")
    [result] = table.results
    assert (result.kind, result.game, nets(result)) == ("cash", "holdem", {"a": 1, "b": -1})
    assert (table.view()["finalResult"], table.view()["results"]) == (None, 1)


def test_a_cash_game_that_goes_on_after_its_end_counts_no_chip_twice():
    table = ended_cash_game().start()
    table.command("host", "end")
    table.fold_out()
    assert [nets(result) for result in table.results] == [{"a": 1, "b": -1}, {"a": -1, "b": 1}]
    assert [(r.first_hand, r.last_hand) for r in table.results] == [(1, 1), (2, 2)]


def test_play_that_ends_before_any_hand_does_has_no_result():
    table = Driver("a", game="hokm").start(fill="casual")
    table.command("a", "leave")
    table.command("host", "end")
    assert (table.view()["status"], table.results) == ("ended", [])


def test_a_newcomer_does_not_inherit_the_loss_of_a_leaver_with_their_name():
    table = Driver(*"abc").start()
    table.fold_out()
    table.command("a", "leave")
    table.join("a", token="another")
    state = table.table.state
    lines = [(a.seat, a.net) for a in state.contest.ledger(state.players) if a.name == "a"]
    assert lines == [(0, 0), (None, -1)]


def test_one_ended_token_gives_its_account_to_one_person():
    table = Driver(*"ab")
    table.command("a", "leave")
    accounts = [table.join(name, former="a").account for name in "cd"]
    assert accounts[0] == 1 != accounts[1]


def test_a_new_tournament_leaves_the_last_ones_places():
    table = Driver(*"abc", tournament=True).start()
    table.fold_out()
    table.command("a", "leave")
    table.command("b", "leave")
    table.join("d")
    table.start()
    [result] = table.results
    assert [(p.place, p.name) for p in result.players] == [(1, "c"), (2, "b"), (3, "a")]
    assert result.finished


def test_a_stopped_tournament_ranks_those_still_in_by_chips():
    table = Driver(*"abc", tournament=True).start()
    table.command("host", "end")
    table.fold_out()
    [result] = table.results
    assert ([p.name for p in result.players], result.finished) == (["b", "c", "a"], False)


def test_a_matchs_result_keeps_its_winner_and_its_target():
    table = won_match(*"ab")
    [result] = table.results
    winner = next(p for p in result.players if p.side == result.winner)
    table.command(winner.name, "leave")
    newcomer = table.join("c")
    table.command("host", "settings", target=62)
    view = table.view("c")
    assert (view["finalResult"], view["match"]["target"], newcomer.seat) == (result, 1, winner.seat)
    assert view["you"]["account"] not in [p.account for p in result.players]
    table.command("c", "move", seat=1 - newcomer.seat)
    assert table.results == [result]


def test_whoever_waited_for_a_seat_is_not_credited_with_the_match():
    table = Driver("a", game="pasur", target=1).start(fill="casual")
    table.join("b")
    table.command("host", "end")
    table.play_out()
    assert [(p.name, p.bot) for p in table.results[0].players] == [
        ("a", None),
        ("Juniper", "casual"),
    ]


@pytest.mark.parametrize("make", [ended_cash_game, lambda: won_match("a")])
def test_a_restart_stores_no_result_again(make):
    table = make()
    table.table = table.restored()
    table.command("a", "chat", text="well played")
    assert len(table.results) == 1


@pytest.mark.parametrize("game", ["hokm", "pasur"])
def test_no_key_of_the_table_hides_a_key_of_the_games_view(game):
    table = Driver("Ada", game=game).start("casual")
    table.play_out()
    view, shown = table.table.hand.view(0), table.view("Ada")
    own = dict(zip(view.__struct_encode_fields__, astuple(view), strict=True))
    del own["events"]
    assert {key: shown[key] for key in own} == own
