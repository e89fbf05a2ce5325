"""A club imports its Poker Now logs."""

import json

from cardtable.history import replay_text
from tests.club import RemoteClub, refusal
from tests.history.rooms.logs import WALK as STARS_WALK
from tests.history.rooms.logs import poker_now, stars
from tests.history.rooms.test_poker_now import ALL_IN, BOARD, SHOWS, WALK

SHOWN = f"Your hand is K♠, K♥; {ALL_IN}; {SHOWS}; {BOARD}; B collected 205 from pot"
HIDDEN = f"Your hand is 7♠, 2♥; {WALK}"


def send(club, text, token=None, **query):
    query |= {"members": json.dumps(query["members"])} if "members" in query else {}
    return club.request("POST", "/imports", token or club.owner, content=text, params=query)


def nets(club):
    return {line["name"]: line["net"] for line in club.get("/standings")["members"]}


def test_a_log_joins_the_standings_and_its_hands_count_once(server):
    club, log = RemoteClub(server, "Ada", '"B @ x"'), poker_now(HIDDEN, SHOWN)
    seen = send(club, log).json()
    assert [(p["key"], p["net"], p["member"]) for p in seen["players"]] == [
        ("idA", -10, None),
        ("idB", 110, 2),
        ("idC", -100, None),
    ]
    assert nets(club) == {"Ada": 0, '"B @ x"': 0}
    members = {"idA": 1, "idB": 2}
    assert send(club, log, members=members).json() == {"hands": 2, "nights": 1, "unread": 0}
    assert send(club, log, members=members).json()["hands"] == 0
    longer = poker_now(HIDDEN, SHOWN, WALK)
    assert (
        send(club, longer).json()["new"],
        send(club, longer).json()["players"][0]["member"],
    ) == (1, 1)
    assert send(club, longer, members=members).json()["hands"] == 1
    assert nets(club) == {"Ada": -15, '"B @ x"': 115}
    (night,) = club.get("/nights")["nights"]
    assert {"Ada", '"C @ x"'} <= {each["name"] for each in night["results"][0]["players"]}


def test_imported_hands_keep_only_the_cards_that_the_table_saw(server):
    club = RemoteClub(server, "Ada")
    send(club, poker_now(HIDDEN, SHOWN), members={}).raise_for_status()
    text = club.request("GET", "/imports/1", club.tokens["Ada"]).text
    assert ("7s" in text, "Ks Kh" in text) == (False, True)
    assert [each.net for each in replay_text(text)] == [(-5, 5, 0), (-5, 105, -100)]


def test_a_wrong_file_match_or_member_is_refused_and_stores_nothing(server):
    club, log = RemoteClub(server, "Ada", "Bo"), poker_now(WALK)
    assert refusal(send(club, log, club.tokens["Bo"], members={}))[0] == 403
    assert "only Poker Now" in send(club, stars(STARS_WALK), members={}).text
    assert "no player with the key 'idZ'" in send(club, log, members={"idZ": 1}).text
    assert refusal(send(club, log, members={"idA": 9}))[0] == 404
    assert club.get("/nights")["nights"] == []
