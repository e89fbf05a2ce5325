"""A tournament through its routes."""

import pytest

from tests.club import refusal
from tests.room import until
from tests.tournament_room import RemoteTournament

SLOW = [{"blinds": [5, 10], "seconds": 600}, {"blinds": [10, 20], "seconds": 600}]


def test_bots_and_absent_people_play_to_the_prizes_with_nobody_watching(server):
    levels = [{"blinds": [25, 50], "seconds": 0.3}]
    night = RemoteTournament(server, levels=levels, buyIn=10, payouts=[50, 30, 20], turnSeconds=0.2)
    night.enter("Ada", "Bo", "Cy").add_bots(11).start()

    def ended():
        view = night.view()
        assert sum(player["stack"] for player in view["players"]) == 14_000
        return view["status"] == "ended" and view

    view = until(ended, seconds=90)
    assert [player["place"] for player in view["players"]] == sorted(
        p["place"] for p in view["players"]
    )
    assert sum(player["prize"] for player in view["players"]) == 140
    [final] = view["tables"]
    assert final["number"] == 4
    until(lambda: night.table(final["code"]).view()["status"] == "ended")


def test_an_entrants_token_works_at_their_table_from_the_start(server):
    night = RemoteTournament(server, seats=2, levels=SLOW).enter("Ada", "Bo", "Cy", "Di").start()
    you = night.view(night.tokens["Ada"])["you"]
    table = night.table(you["table"])
    seen = until(lambda: (view := table.view(night.tokens["Ada"]))["cards"] and view)
    assert (seen["you"]["seat"], seen["tournament"]["code"]) == (you["seat"], night.code)
    assert refusal(table.post("/seats", {"name": "Eve"})) == (409, "locked")
    assert refusal(table.post("/commands", {"type": "end"}, night.host)) == (401, "bad-token")
    assert refusal(night.post("/entries", {"name": "Eve"})) == (409, "entry-closed")
    night.request("DELETE", "", night.host).raise_for_status()
    assert refusal(table.request("GET", "")) == (404, "unknown-table")


def test_the_host_pauses_adds_time_and_skips_a_level(server):
    night = RemoteTournament(server, levels=SLOW).enter("Ada", "Bo").start()
    assert refusal(night.post("/commands", {"type": "pause"}, night.tokens["Bo"])) == (
        403,
        "host-only",
    )
    night.command("pause")
    left = night.view()["secondsLeft"]
    night.command("add-time", seconds=60)
    assert night.view()["secondsLeft"] == pytest.approx(left + 60, abs=0.02)
    for _ in range(2):
        night.command("skip-level", level=1)
    view = night.view()
    assert (view["status"], view["level"], view["secondsLeft"]) == ("paused", 2, 600)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"payouts": [50, 30]}, "add up to 80"),
        ({"payouts": [30, 70]}, "a lower place must not get more"),
        ({"levels": []}, "1 to 100 levels"),
        ({"levels": SLOW[::-1]}, "fall at level 2"),
        ({"game": "hokm"}, "not poker"),
        ({"seats": 11}, "2 to 10"),
        ({"rebuys": "free"}, "rebuys"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(server, settings, cause):
    answer = server.http.post("/api/tournaments", json={"game": "holdem"} | settings)
    assert refusal(answer) == (422, "bad-request")
    assert cause in answer.text
