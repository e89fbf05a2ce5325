import random

import pytest
from prometheus_client import CollectorRegistry

from cardtable import shuffled_deck
from cardtable.server.metrics.telemetry import Telemetry, TelemetryEvent, reports
from cardtable.table import bot_cover
from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


def play_hand(table):
    rng = random.Random(0)
    while table.table.to_act:
        table.act(rng.choice(table.table.hand.legal_actions()))


def news(table):
    return [item.type for item in table.table.state.news]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("game", "target"), [("hokm", 3), ("pasur", 25)])
def test_a_match_runs_to_its_target_and_a_rematch_starts_from_nothing(game, target, seats):
    table = Driver("a", game=game, seats=seats, target=target).start(fill="random")
    while table.view()["status"] != "ended":
        assert table.view()["match"]["winner"] is None
        play_hand(table)
        assert table.restored().state == table.table.state
        table.wait(60)
    match = table.view()["match"]
    assert match["scores"][match["winner"]] == max(match["scores"]) >= target
    totals = map(sum, zip(*(row.points for row in match["sheet"]), strict=True))
    assert tuple(totals) == match["scores"]
    assert not any(table.start().view()["match"]["scores"])


def test_the_draw_for_the_hakem_uses_a_deck_of_its_own():
    table = Driver(*"abcd", game="hokm").start()
    seed = table.table.state.deal.seed
    place = next(n for n, card in enumerate(shuffled_deck(seed, 0)) if card.rank == "A")
    opening = table.table.state.news[-1]
    assert (opening.type, opening.seat, len(opening.cards)) == ("opening", place % 4, place + 1)
    hakem = table.view("abcd"[place % 4])
    assert (hakem["hand"], hakem["cards"]) == (1, tuple(sorted(shuffled_deck(seed, 1)[:5])))


def test_a_misdeal_uses_a_number_and_the_same_seat_deals_again():
    table = Driver(*"ab", game="pasur", target=10_000).start()
    while "misdeal" not in news(table):
        dealer, deals = table.view()["dealer"], table.table.state.deals
        play_hand(table)
        table.wait()
    assert (table.view()["dealer"], table.table.state.deals) == (1 - dealer, deals + 2)
    assert table.restored().hand.view(0) == table.table.hand.view(0)


def test_there_is_no_clock_by_default_and_a_match_needs_every_seat():
    assert Driver(*"ab", game="pasur").start().due() is None
    with pytest.raises(Refusal, match="it takes 4"):
        Driver(*"abc", game="hokm").start()


def test_partners_are_chosen_by_changing_seats_and_only_between_matches():
    table = Driver(*"abcd", game="hokm")
    table.command("b", "move", seat=2)
    sides = {seat["name"]: seat["side"] for seat in table.view()["seats"]}
    assert sides == {"a": 0, "b": 0, "c": 1, "d": 1}
    with pytest.raises(Refusal, match="until play has ended"):
        table.start().command("b", "move", seat=1)


def test_the_host_lets_a_latecomer_in_at_once_and_a_bot_takes_a_leavers_cards():
    table = Driver("a", game="pasur").start(fill="casual")
    cards = table.table.hand.view(1).cards
    table.join("b")
    table.command("host", "let-in", seat=1)
    assert table.view("b")["cards"] == cards
    table.command("b", "leave")
    assert table.view()["seats"][1]["bot"] == "casual"
    assert table.table.hand.view(1).cards == cards


def test_a_covered_seat_is_played_for_and_handed_back():
    table = Driver(*"ab", game="pasur").start()
    table.command("host", "cover", seat=0)
    assert table.view()["seats"][0]["covered"]
    table.wait()
    assert table.view()["toAct"] == 1
    table.run(lambda draft: bot_cover.hand_back(draft, 1, table.now))
    table.act(table.table.hand.legal_actions()[0])
    assert (table.due(), news(table)[-2:]) == (None, ["covered", "uncovered"])


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"target": 0}, "target"),
        ({"saras": 1}, "saras"),
        ({"surLimit": 5}, "surLimit"),
        ({"seats": 5}, "seats"),
        ({"blinds": [1, 2]}, "blinds"),
        ({"house": {}}, "house"),
    ],
)
def test_a_bad_house_option_is_named(settings, named):
    with pytest.raises(Refusal, match=named):
        Driver(game="hokm", **settings)


def test_house_options_reach_the_hand_and_hold_for_the_match():
    table = Driver(*"ab", game="hokm", seats=2, takNaras=True).start()
    assert "trump tak-naras" in table.table.hand.legal_actions()
    assert table.view()["settings"]["takNaras"]
    with pytest.raises(Refusal, match="between matches"):
        table.command("host", "settings", target=1)
    table.command("host", "settings", turnSeconds=5)


def test_switching_game_keeps_the_people_and_nothing_else():
    table = Driver("a", turnSeconds=5)
    table.join("b", seat=5)
    table.start(fill="casual").command("b", "sit-out")
    with pytest.raises(Refusal, match="until play has ended"):
        table.command("host", "switch", game="pasur")
    table.command("host", "end")
    table.fold_out()
    table.command("host", "switch", game="pasur")
    view, fresh = table.view("b"), Driver(*"ab", game="pasur").view("b")
    assert {key for key in view | fresh if view.get(key) != fresh.get(key)} == {
        "turn",
        "results",
        "hand",
    }
    assert table.due() is None
    assert sum(account.stack for account in table.table.state.ledger) == 1200
    assert len(table.start().view("b")["cards"]) == 4


def test_a_switch_that_would_leave_someone_standing_is_refused():
    with pytest.raises(Refusal, match="2 seats, and 3 people"):
        Driver(*"abc").command("host", "switch", game="pasur")


def test_telemetry_tells_of_a_start_each_hand_and_the_end():
    table, told = Driver(*"ab", game="hokm", seats=2, target=1), []

    def step(do):
        before = table.table
        table.now += 1
        do()
        told.extend(reports(before, table.table, table.now))

    step(table.start)
    while table.table.to_act:
        step(lambda: table.act(table.table.hand.legal_actions()[0]))
    assert [report.event for report in told] == ["start", "hand", "end"]
    assert told[1].result == tuple(told[2].result) == table.table.hand.payoffs
    assert told[1].seconds == told[2].seconds == table.now - 1001


@pytest.mark.parametrize(
    ("game", "payoffs", "points"),
    [("hokm", (0, 3, 0, 3), 3), ("pasur", (10, 10, 0), 20), ("holdem", (4, -4, 4, -4), 8)],
)
def test_telemetry_counts_a_sides_points_once(game, payoffs, points):
    registry = CollectorRegistry()
    Telemetry(registry, None).note(TelemetryEvent(0, "hand", game, len(payoffs), 1, payoffs))
    assert registry.get_sample_value("cardtable_points_total", {"game": game}) == points


def test_a_bot_plays_on_for_a_covered_player_who_sits_out_and_reconnects():
    table = Driver(*"ab", game="pasur").start()
    table.command("host", "cover", seat=0)
    table.command("a", "sit-out")
    table.run(lambda draft: bot_cover.hand_back(draft, 1, table.now))
    assert table.due() is not None
    table.command("a", "sit-in")
    assert table.due() is None


def test_a_match_that_everyone_left_can_be_ended_and_switched():
    table = Driver("a", game="pasur", language="fa").start(fill="casual")
    table.command("a", "leave")
    table.command("host", "end")
    table.command("host", "switch", game="hokm")
    assert (table.view()["status"], table.view()["settings"]["language"]) == ("lobby", "fa")
