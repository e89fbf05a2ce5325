"""Each route of a club and of its tables, with no token and with every kind of wrong one."""

import pytest

from tests.club import PIN, RemoteClub
from tests.fuzz.surface import (
    CLUB,
    CLUB_COMMANDS,
    COMMANDS,
    ROUTES,
    TABLE,
    TOURNAMENT,
    TOURNAMENT_COMMANDS,
    play_a_move,
    playing,
)
from tests.fuzz.test_access import BAD_TOKEN, HOST_ONLY, NO_SEAT, NO_TOKEN, TABLE_ROUTES, refusal
from tests.room import until
from tests.tournament_room import MembersTournament, RemoteTournament

CLUB_ROUTES = [(method, path.removeprefix(CLUB)) for method, path in ROUTES if CLUB in path]
TOURNAMENT_ROUTES = [(m, path.removeprefix(TOURNAMENT)) for m, path in ROUTES if TOURNAMENT in path]
NAMES = ("Adaline", "Bozorg", "Cyrano", "Dariush", "Esther")
OWNER, MEMBER, ADMIN, REMOVED, OTHER_ADMIN = NAMES

# A route that is not named here must refuse everybody but the club's own people.
DOORS = {
    ("POST", "/members"): ({"name": "Eve", "pin": PIN}, (403, "club-closed")),
    ("POST", "/sign-in"): ({"name": "Eve", "pin": PIN}, (401, "wrong-pin")),
    ("POST", "/requests"): ({"name": REMOVED}, (401, "removed")),
}
FOR_A_MEMBER = {"set-pin", "sign-out"}
FOR_AN_ENTRANT = {"answer-deal", "reenter", "leave"}


class Scene:
    """A closed club with a past night, a plan and an open hand, and the wrong tokens for it."""

    def __init__(self, server):
        self.club = club = RemoteClub(server, *NAMES)
        self.table = table = club.table("holdem", REMOVED, OWNER, MEMBER)
        table.start()
        club.finish(table)
        self.night = night = MembersTournament(club, OWNER, turnSeconds=600)
        night.enter(OWNER, MEMBER, ADMIN, REMOVED)
        for admin in (3, 4, 5):
            club.command("appoint", member=admin, role="admin")
        waiting = club.post("/requests", {"name": REMOVED}).json()["token"]
        removed = [club.tokens[REMOVED], table.tokens.pop(0), table.host, waiting]
        removed.append(night.tokens.pop(REMOVED))
        club.command("remove", member=4)
        night.start()
        club.command("settings", open=False)
        club.command("plan", at=7e9)
        table.host = club.post(f"/tables/{table.code}/host", {}, club.owner).json()["hostToken"]
        table.start()
        until(lambda: table.view()["toAct"] is not None)
        other, plain = RemoteClub(server, OWNER, MEMBER), playing(server, "holdem")
        theirs = other.table("holdem", OWNER)
        self.wrong = [None, club.owner[:-1], plain.host, plain.tokens[0], *removed]
        self.wrong += [other.owner, *other.tokens.values(), theirs.host, theirs.tokens[0]]
        elsewhere = RemoteTournament(server).enter("Eve")
        self.wrong += [elsewhere.host, elsewhere.tokens["Eve"]]

    def ask(self, where, method, path, token, body=None):
        path = path.format(code=self.table.code, member=1, number=1)
        body = DOORS.get((method, path), [body or {}])[0] if method != "GET" else None
        answer = where.request(method, path, token, json=body)
        assert not any(name in answer.text for name in NAMES), path
        return answer

    def state(self):
        lobby = self.night.view()
        night = [lobby[key] for key in ("status", "level", "players", "deal")]
        return self.club.get(""), self.club.get("/export.json"), self.table.view()["turn"], night


@pytest.fixture(scope="module")
def built(server):
    return Scene(server)


@pytest.fixture
def scene(built):
    """Whatever the test tried must have changed nothing."""
    before = built.state()
    yield built
    assert built.state() == before


def expected(method, path, token):
    if (method, path) in DOORS:
        return DOORS[method, path][1]
    return BAD_TOKEN if token or (method, path) == ("GET", "/requests") else NO_TOKEN


def test_a_clubs_route_refuses_everybody_but_its_own_people(scene):
    assert set(DOORS) < set(CLUB_ROUTES)
    for method, path in CLUB_ROUTES:
        # A seat's token and a host's open their table, and not its club.
        own = scene.table.host, scene.table.tokens[1], scene.night.host, scene.night.tokens[OWNER]
        for token in (*scene.wrong, *own):
            answer = scene.ask(scene.club, method, path, token)
            if path == "/qr.svg":
                assert answer.headers["content-type"] == "image/svg+xml"
            elif path == "/door":
                assert answer.json().keys() == {"code", "id", "name", "open"}
            else:
                assert refusal(answer) == expected(method, path, token), (method, path)
    assert not any(
        name in scene.club.server.http.get(f"/c/{scene.club.code}").text for name in NAMES
    )


@pytest.mark.parametrize("of_a_tournament", [False, True])
def test_a_route_of_a_clubs_table_refuses_everybody_but_its_own_people(scene, of_a_tournament):
    night = scene.night
    table = night.table(night.view()["tables"][0]["code"]) if of_a_tournament else scene.table
    for method, path in TABLE_ROUTES:
        for token in scene.wrong:
            answer = scene.ask(table, method, path, token)
            assert scene.club.code not in answer.text
            if path == "/claim" and token:
                assert answer.is_error or answer.json().keys() == {"status"}
            else:
                assert refusal(answer) == expected(method, path, token), (method, path)


def test_a_route_of_a_clubs_tournament_refuses_everybody_but_its_own_people(scene):
    for method, path in TOURNAMENT_ROUTES:
        for token in (*scene.wrong, scene.table.host, scene.table.tokens[1]):
            answer = scene.ask(scene.night, method, path, token)
            assert scene.club.code not in answer.text
            if path == "/qr.svg":  # It holds only the link that was asked for.
                assert answer.headers["content-type"] == "image/svg+xml"
            else:
                assert refusal(answer) == expected(method, path, token), (method, path)


def test_running_a_tournament_takes_its_hosts_token(scene):
    club, night = scene.club, scene.night
    member, entrant = club.tokens[MEMBER], night.tokens[MEMBER]
    for kind, body in TOURNAMENT_COMMANDS.items():
        assert refusal(night.post("/commands", body, member)) == BAD_TOKEN, kind
        if kind in FOR_AN_ENTRANT:
            assert refusal(night.post("/commands", body, night.host)) == NO_SEAT, kind
        else:
            assert refusal(night.post("/commands", body, entrant)) == HOST_ONLY, kind
    for method, path in (("DELETE", ""), ("POST", "/start"), ("POST", "/entries")):
        answer = night.request(method, path, entrant, json={"bot": "casual"})
        assert refusal(answer) == HOST_ONLY, path
    assert refusal(club.post(f"/tournaments/{night.code}/host", {}, member)) == (403, "admin-only")
    table = night.view()["tables"][0]["code"]
    assert refusal(club.post(f"/tables/{table}/host", {}, club.owner)) == (404, "unknown-table")
    answer = club.post(f"/tournaments/{RemoteTournament(club.server).code}/host", {}, club.owner)
    assert refusal(answer) == (404, "unknown-tournament")


def test_no_other_route_takes_a_code():
    others = {path for _, path in ROUTES if not path.startswith((CLUB, TABLE, TOURNAMENT))}
    assert {path for path in others if "{" in path and path.startswith("/api/")} == set()


def test_the_socket_of_a_clubs_table_refuses_everybody_but_its_own_people(scene):
    for token in scene.wrong:
        for hello in ({"token": token}, {"hostToken": token}):
            with scene.table.socket(**hello) as socket:
                first = socket.receive()
                assert first["error"]["code"] == ("bad-token" if token else "no-token")
                assert "table" not in first


def test_a_members_token_only_watches_a_table(scene):
    token = scene.club.tokens[MEMBER]
    assert scene.table.view(token)["cards"] == []
    for kind, body in COMMANDS.items():
        assert refusal(scene.table.post("/commands", body, token)) == (403, "no-seat"), kind
    assert refusal(scene.table.request("DELETE", "", token)) == (403, "no-seat")


def test_running_the_club_takes_the_role(scene):
    club, member, admin = scene.club, scene.club.tokens[MEMBER], scene.club.tokens[ADMIN]
    for kind, body in CLUB_COMMANDS.items():
        for token in scene.wrong:
            assert refusal(club.post("/commands", body, token))[0] == 401, kind
        if kind not in FOR_A_MEMBER:
            assert refusal(club.post("/commands", body, member))[0] == 403, kind
        for above in (1, 5) if "member" in body else ():
            answer = club.post("/commands", body | {"member": above}, admin)
            assert refusal(answer) == (403, "owner-only"), kind
    for path in ("/export.csv", "/export.json"):
        assert refusal(club.request("GET", path, member)) == (403, "admin-only")
    assert refusal(club.post(f"/tables/{scene.table.code}/host", {}, member)) == (403, "admin-only")
    assert refusal(club.request("DELETE", "", admin)) == (403, "owner-only")
    assert refusal(club.post("/owner", {}, club.owner)) == BAD_TOKEN


def test_an_owner_cannot_take_a_table_that_is_not_the_clubs(scene, server):
    for table in (playing(server, "holdem"), RemoteClub(server, OWNER).table("holdem", OWNER)):
        answer = scene.club.post(f"/tables/{table.code}/host", {}, scene.club.owner)
        assert refusal(answer) == (404, "unknown-table")
        assert table.view(table.host)["you"]["host"]


def test_the_members_play_on(built):
    play_a_move(built.table)
