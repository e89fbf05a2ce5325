import random

import pytest

from cardtable.games import GAMES
from cardtable.table.refusal import Refusal
from cardtable.table.spreadsheet import as_csv
from tests.table.driver import Driver

POKER = [game.id for game in GAMES.values() if game.family == "poker"]
HORSE = ["holdem", "omaha8", "razz", "stud", "stud8"]


def ledger(table):
    state = table.table.state
    return state.contest.ledger(state.players)


def play_out(table, rng):
    while table.table.to_act:
        table.act(rng.choice(table.table.hand.legal_actions()))


def bust_one(**settings):
    table = Driver(*"ab", stack=10, **settings).start()
    table.act("raise 10", "call")
    return table, "ab"[table.view()["stacks"].index(0)]


@pytest.mark.parametrize("limit", [None, "no", "pot", "fixed"])
@pytest.mark.parametrize("game", POKER)
def test_every_game_is_played_to_its_end_by_the_clock_alone(game, limit):
    table = Driver(*"abc", game=game, limit=limit, blinds=[1, 1], runTwice=True).start()
    while table.table.to_act:
        table.wait()
    assert sum(table.view()["stacks"]) == 600


@pytest.mark.parametrize("seed", range(8))
def test_the_ledger_sums_to_zero_whoever_comes_goes_busts_or_rebuys(seed):
    rng = random.Random(seed)
    mix = {"mix": "rotation", "games": POKER, "handsPerGame": 2}
    table = Driver("p", stack=12, straddles=True, runTwice=True, **mix).start(fill="random")
    for step in range(400):
        people = [p for p in table.table.state.players if p.token]
        roll, someone = rng.random(), people and rng.choice(people)
        if roll < 0.05 and len(people) + len(table.table.state.queue) < 5:
            table.join(f"p{step % 7}x{step}")
        elif roll < 0.08 and len(people) > 2:
            table.command(someone.token, "leave")
        elif roll < 0.10:
            table.command("host", "give", seat=someone.seat, amount=5)
        elif roll < 0.2:
            table.command(someone.token, "straddle", on=rng.random() < 0.7)
        elif table.table.to_act:
            table.act(rng.choice(table.table.hand.legal_actions()))
        else:
            for person in people:
                if table.view(person.token)["you"]["canRebuy"]:
                    table.command(person.token, "rebuy")
            table.wait(60)
        assert sum(account.net for account in ledger(table)) == 0
    assert table.view()["hand"] > 10
    assert table.restored().state == table.table.state


def test_someone_who_leaves_and_returns_has_one_line_in_the_ledger():
    table = Driver(*"abc").start()
    table.fold_out()
    table.command("a", "leave")
    table.join("a", token="again", former="a")
    lines = [(a.name, a.bought, a.stack, a.net) for a in ledger(table)]
    assert lines == [("b", 200, 201, 1), ("c", 200, 200, 0), ("a", 400, 399, -1)]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)"])
def test_a_name_is_never_a_formula(name):
    assert f'"\'{name}",200' in as_csv(["name", "bought"], [[name, 200]]).decode()


def test_a_rebuy_can_wait_for_the_host():
    table, loser = bust_one(rebuys="ask")
    seat = "ab".index(loser)
    for ok, stack in [(False, 0), (True, 10)]:
        table.command(loser, "rebuy")
        assert (table.view()["seats"][seat]["asksRebuy"], table.due()) == (True, None)
        table.command("host", "approve", seat=seat, ok=ok)
        assert table.view()["stacks"][seat] == stack


def test_a_table_can_have_no_rebuys():
    table, loser = bust_one(rebuys="off")
    with pytest.raises(Refusal, match="rebuy"):
        table.command(loser, "rebuy")


def test_a_pause_stops_the_clock_and_refuses_actions():
    table = Driver(*"ab").start()
    table.command("host", "pause", on=True)
    assert (table.due(), table.view()["status"], table.view()["clock"]) == (None, "paused", None)
    with pytest.raises(Refusal, match="paused"):
        table.act("call")
    table.wait(500)
    table.command("host", "pause", on=False)
    assert table.due() == table.now + 30


def test_the_end_comes_after_the_open_hand_and_play_can_start_again():
    table = Driver(*"ab").start()
    table.command("host", "end")
    assert (table.view()["status"], table.view()["ending"]) == ("playing", True)
    table.fold_out()
    assert (table.view()["status"], table.due()) == ("ended", None)
    assert table.start().view()["hand"] == 2


def test_new_blinds_and_a_new_game_count_from_the_next_deal():
    table = Driver(*"abc").start()
    table.command("host", "settings", game="omaha", blinds=[5, 10])
    assert (table.view()["game"], table.view()["stakes"]["blinds"]) == ("holdem", [1, 2])
    table.next_hand()
    assert (table.view()["game"], table.view()["toCall"]) == ("omaha", 10)


def test_a_game_is_never_given_more_players_than_it_takes():
    table = Driver(*"abcdefg", seats=9).start()
    with pytest.raises(Refusal, match="at most 6 players, and 7"):
        table.command("host", "settings", game="draw5")
    table.command("host", "settings", game="single-draw-27")
    with pytest.raises(Refusal, match="all 7 seats are taken"):
        table.join("h")


def test_a_locked_table_seats_nobody():
    table = Driver("a")
    table.command("host", "settings", locked=True)
    with pytest.raises(Refusal, match="locked"):
        table.join("b")


def test_the_hosts_role_passes_to_a_seat_and_stays_with_it():
    table = Driver(*"ab")
    table.command("host", "pass-host", seat=1)
    with pytest.raises(Refusal, match="does not know"):
        table.command("host", "remove", seat=0)
    table.command("b", "reissue", seat=1)
    table.command("fresh", "remove", seat=0)
    assert [seat and seat["host"] for seat in table.view()["seats"][:2]] == [None, True]


def test_the_time_bank_lengthens_one_turn_and_runs_dry():
    table = Driver(*"ab", timeBank=40).start()
    table.command("b", "time-bank")
    table.command("b", "time-bank")
    assert table.due() == table.now + 70
    with pytest.raises(Refusal, match="empty"):
        table.command("b", "time-bank")
    table.act("call")
    assert table.due() == table.now + 30


def test_a_straddle_is_posted_only_from_the_seat_after_the_big_blind():
    table = Driver(*"abcd", straddles=True).start()
    table.command("d", "straddle")
    posted = []
    for _ in range(4):
        table.next_hand()
        posted.append(table.posted("straddle"))
    assert posted == [[3], [], [], []]


def test_cards_can_be_shown_once_after_the_hand():
    table = Driver(*"ab").start()
    with pytest.raises(Refusal, match="shown once"):
        table.command("b", "reveal")
    table.fold_out()
    table.command("b", "reveal")
    assert table.view()["hands"][1] == table.view("b")["cards"]
    assert table.restored().hand.view(None).hands == table.view()["hands"]
    assert not table.view("b")["you"]["canReveal"]


def test_horse_rotates_and_nobody_skips_a_blind_over_the_stud_games():
    table = Driver(*"abc", mix="rotation", games=HORSE, handsPerGame=1, limit="fixed").start()
    played, blinds, rng = [], [], random.Random(1)
    for _ in range(7):
        played.append(table.view()["game"])
        blinds += table.posted("big-blind")
        play_out(table, rng)
        table.wait()
    assert (played, blinds) == ([*HORSE, *HORSE[:2]], [1, 2, 0, 1])


def test_dealers_choice_waits_a_while_for_each_pick_in_turn():
    table = Driver(*"ab", mix="choice", games=["holdem", "omaha", "draw5"], handsPerGame=1).start()
    table.fold_out()
    assert (table.view()["mix"]["chooser"], table.due()) == (0, table.now + 20)
    table.command("a", "choose", game="draw5")
    assert table.due() == table.now + 5
    table.wait()
    assert (table.view()["game"], table.view()["mix"]["chooser"]) == ("draw5", 1)
    table.next_hand()
    assert table.view()["game"] == "draw5"


@pytest.mark.parametrize("seed", range(6))
def test_a_tournament_raises_its_blinds_and_gives_everyone_one_place(seed):
    rng = random.Random(seed)
    table = Driver(*"ab", tournament=True, levelHands=2, limit="fixed").start(fill="random")
    with pytest.raises(Refusal, match="has begun"):
        table.join("late")
    blinds = []
    while table.view()["status"] != "ended":
        blinds.append(table.view()["stakes"]["blinds"][1])
        began = {a.name: a.stack for a in ledger(table)}
        play_out(table, rng)
        places = [place["name"] for place in table.view()["tournament"]["places"]]
        busted = {account.name for account in ledger(table) if not account.stack}
        out = [began[name] for name in places if name in busted]
        assert out == sorted(out, reverse=True)
        table.wait(60)
    assert blinds[:6] == [2, 2, 4, 4, 6, 6]
    places = table.view()["tournament"]["places"]
    assert [place["place"] for place in places] == [1, 2, 3, 4, 5, 6]
    assert (ledger(table)[0].name, ledger(table)[0].stack) == (places[0]["name"], 1200)
    assert table.start().view()["tournament"]["places"] == []


def test_a_tournament_deals_in_and_folds_whoever_sits_out():
    table = Driver(*"abc", tournament=True).start()
    table.command("a", "sit-out")
    table.next_hand()
    table.wait(3)
    assert (table.posted("deal"), table.posted("fold")) == ([0, 1, 2], [0])


def test_whoever_leaves_a_tournament_takes_the_last_open_place():
    table = Driver(*"abc", tournament=True).start()
    table.fold_out()
    table.command("b", "leave")
    table.command("a", "leave")
    assert [place["name"] for place in table.view()["tournament"]["places"]] == ["c", "a", "b"]
    assert (table.view()["status"], sum(a.net for a in ledger(table))) == ("ended", 0)


def test_leaving_in_a_hand_places_below_whoever_stays_and_busts_in_it():
    table = Driver(*"abc", tournament=True).start()
    leaver = table.table.to_act.name
    table.command(leaver, "leave")
    table.wait()
    table.act("raise 200", "call")
    places = table.view()["tournament"]["places"]
    assert (len(places), places[-1]) == (3, {"place": 3, "name": leaver})
