"""A club's tournament, from the plan to the standings."""

import sqlite3
from contextlib import closing

from tests.club import RemoteClub, refusal
from tests.room import until
from tests.tournament_room import MembersTournament

NAMES = ("Ada", "Bo", "Cy", "Di")
QUICK = {"levels": [{"blinds": [250, 500], "seconds": 0.2}], "turnSeconds": 0.1}


def test_a_tournament_is_settled_up_and_counted_in_the_standings(server):
    club = RemoteClub(server, *NAMES)
    winnings = dict.fromkeys(NAMES, 0)
    for played in (1, 2):
        night = MembersTournament(club, "Bo", seats=3, buyIn=10, payouts=[70, 30], **QUICK)
        night.enter(*NAMES, "Ada")
        [listed] = club.get("/tournaments")["tournaments"]
        assert (listed["code"], listed["entries"], listed["pool"]) == (night.code, 4, 40)
        players = night.start().ended()["players"]
        assert sum(player["prize"] for player in players) == 40
        owed = {player["name"]: player["prize"] - 10 for player in players}
        winnings = {name: winnings[name] + owed[name] for name in NAMES}

        nights = club.get("/nights")["nights"]
        assert (len(nights), nights[0]["table"]) == (played, f"tournament:{night.code}")
        for transfer in nights[0]["transfers"]:
            owed[transfer["from"]] += float(transfer["amount"])
            owed[transfer["to"]] -= float(transfer["amount"])
        assert set(owed.values()) == {0}
        lines = club.get("/standings")["members"]
        assert {line["name"]: float(line["winnings"]) for line in lines} == winnings
        assert {line["tournaments"]["played"] for line in lines} == {played}
        assert club.get("/tournaments")["tournaments"] == []
    night.request("DELETE", "", night.host).raise_for_status()
    assert club.get("/standings")["members"] == lines
    for path in ("", "/export.csv", "/export.json", "/members/1"):
        club.request("GET", path, club.owner).raise_for_status()


def test_a_member_who_is_removed_from_the_club_is_out_of_its_tournament(server):
    club = RemoteClub(server, *NAMES)
    night = MembersTournament(club, "Ada", **QUICK | {"stack": 10**9}).enter(*NAMES).start()
    club.command("remove", member=2)
    assert refusal(night.request("GET", "", night.tokens["Bo"])) == (401, "bad-token")
    until(lambda: night.view()["players"][-1]["place"] == 4)
    assert night.view()["players"][-1]["name"] == "Bo"
    night.request("DELETE", "", night.host).raise_for_status()


def test_a_tournament_that_a_newer_room_wrote_stays_the_clubs(start_server):
    server = start_server()
    club = RemoteClub(server, "Ada")
    night = MembersTournament(club, "Ada")
    server.kill()
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db:
        change = "UPDATE entries SET format = format + ? WHERE code LIKE 'tournament:%'"
        with db:
            db.execute(change, [1])
        server.start()
        assert club.get("/tournaments")["tournaments"] == []
        with db:
            db.execute(change, [-1])
    assert [listed["code"] for listed in club.get("/tournaments")["tournaments"]] == [night.code]


def test_deleting_a_club_deletes_its_tournaments(start_server):
    server = start_server()
    club = RemoteClub(server, "Ada", "Bo")
    ended, deleted, playing, planned = (
        MembersTournament(club, "Ada", buyIn=5, **settings).enter("Ada", "Bo")
        for settings in (QUICK, QUICK, {}, {})
    )
    for night in (ended, deleted, playing):
        night.start()
    ended.ended()
    deleted.ended()
    deleted.request("DELETE", "", deleted.host).raise_for_status()
    club.request("DELETE", "", club.owner).raise_for_status()
    for night in (ended, playing, planned):
        assert refusal(night.request("GET", "", night.host)) == (404, "unknown-tournament")
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db:
        assert db.execute("SELECT DISTINCT code FROM entries").fetchall() == [("list:tournaments",)]
        for name in ("hands", "results"):
            assert db.execute(f"SELECT count(*) FROM {name}").fetchone() == (0,)
