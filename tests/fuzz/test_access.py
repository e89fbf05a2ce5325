"""Each route and command with no token, another seat's and another table's."""

import json
import re

import pytest

from tests.fuzz.surface import COMMANDS, ROUTES, TABLE, play_a_move, playing
from tests.room import until

NO_TOKEN, BAD_TOKEN = (401, "no-token"), (401, "bad-token")
HOST_ONLY, NO_SEAT = (403, "host-only"), (403, "no-seat")

# A route or command that is not named here must be the host's alone.
FOR_ANYONE = {"", "/hands", "/hands/export", "/hands/{number}", "/hands/{number}/export"}
FOR_ANYONE |= {"/hands/{number}/review"}
SAME_FOR_ALL = {"/qr.svg", "/ledger", "/ledger.csv", "/equity", "/results"}
FOR_A_SEAT = {"/actions": (403, "not-your-turn"), "/hint": (409, "no-hint")}
# Those who ask these have no token of the table. tests/server/routes/test_claims.py tries them,
# and test_club_access.py those of a club.
FOR_THE_LOCKED_OUT = {"/claims", "/claim", "/host", "/sign-in", "/requests"}
SEAT_COMMANDS = {"sit-out", "sit-in", "leave", "time-bank", "chat", "commit", "nonce"}
SEAT_COMMANDS |= {"rebuy", "top-up", "rabbit", "straddle", "choose", "reveal", "avatar", "react"}

TABLE_ROUTES = [(method, path.removeprefix(TABLE)) for method, path in ROUTES if TABLE in path]


def cards_in(text):
    """Histories write a seat's cards with nothing between them."""
    runs = re.findall(r"(?<![\w-])(?:[2-9TJQKA][cdhs])+(?![\w-])", text)
    return {run[at : at + 2] for run in runs for at in range(0, len(run), 2)}


def refusal(answer):
    assert not cards_in(answer.text)
    assert answer.is_error, answer.text
    return answer.status_code, answer.json()["error"]["code"]


class Scene:
    """An open hand, the seat to act, the seat after it, and tokens of another table."""

    def __init__(self, server, game):
        self.table = table = playing(server, game)
        if game == "holdem":
            table.act("fold")
            until(lambda: table.view()["hand"] == 2)
        to_act = table.view()["toAct"]
        self.own, self.other = table.tokens[to_act], table.tokens[(to_act + 1) % len(table.tokens)]
        view, elsewhere = table.view(self.own), playing(server, game)
        self.strangers = [elsewhere.host, elsewhere.tokens[to_act], self.own[:-1]]
        self.hidden = cards_in(json.dumps(view["cards"][to_act]))
        assert self.hidden
        self.bodies = {
            "/actions": {"turn": view["turn"], "action": view["legal"][0]},
            "/seats": {"bot": "casual"},
            "/commands": COMMANDS["end"],
        }

    def ask(self, method, path, token):
        body = self.bodies.get(path, {}) if method != "GET" else None
        return self.table.request(method, path.format(number=1), token, json=body)

    def state(self):
        """What the seat to act is told, with the chat, and whether the host still is one."""
        with self.table.socket(self.own) as socket:
            first = socket.receive()
        return first["table"], first["events"], self.table.view(self.table.host)["you"]


@pytest.fixture(params=["holdem", "hokm", "pasur"])
def scene(server, request):
    """Whatever the test tried must have changed nothing."""
    scene = Scene(server, request.param)
    with scene.table.socket(scene.other) as socket:
        socket.receive()
        before = scene.state()
        yield scene
        assert scene.state() == before
    play_a_move(scene.table)


def test_a_guarded_route_refuses_every_token_but_its_own(scene):
    for method, path in TABLE_ROUTES:
        if path in FOR_THE_LOCKED_OUT or (method == "GET" and path in FOR_ANYONE | SAME_FOR_ALL):
            continue
        assert refusal(scene.ask(method, path, None)) == NO_TOKEN, path
        for token in scene.strangers:
            assert refusal(scene.ask(method, path, token)) == BAD_TOKEN, path
        assert refusal(scene.ask(method, path, scene.other)) == FOR_A_SEAT.get(path, HOST_ONLY)
        if path in FOR_A_SEAT:
            assert refusal(scene.ask(method, path, scene.table.host)) == NO_SEAT, path


def test_an_open_route_shows_nobody_the_cards_of_another(scene):
    assert {path for _, path in TABLE_ROUTES} >= FOR_ANYONE | SAME_FOR_ALL
    for path in sorted(FOR_ANYONE):
        for token in scene.strangers:
            assert refusal(scene.ask("GET", path, token)) == BAD_TOKEN, path
        # Nothing is face up in the finished hand, which was folded before the flop.
        public = cards_in(scene.ask("GET", path, None).text)
        assert not public & scene.hidden, path
        assert cards_in(scene.ask("GET", path, scene.table.host).text) == public, path
        own, other = (cards_in(scene.ask("GET", path, t).text) for t in (scene.own, scene.other))
        assert own & other == public, path
    assert scene.hidden <= cards_in(scene.ask("GET", "", scene.own).text)
    for path in sorted(SAME_FOR_ALL):
        public = scene.ask("GET", path, None).raise_for_status().text
        assert path == "/qr.svg" or not cards_in(public)
        for token in (scene.other, *scene.strangers):
            answer = scene.ask("GET", path, token)
            assert answer.text == public or refusal(answer) == BAD_TOKEN, path


def test_a_command_refuses_every_token_but_its_own(scene):
    table = scene.table
    for kind, body in COMMANDS.items():
        assert refusal(table.post("/commands", body)) == NO_TOKEN, kind
        for token in scene.strangers:
            assert refusal(table.post("/commands", body, token)) == BAD_TOKEN, kind
        if kind not in SEAT_COMMANDS:
            assert refusal(table.post("/commands", body, scene.other)) == HOST_ONLY, kind
            continue
        if kind != "chat":
            assert refusal(table.post("/commands", body, table.host)) == NO_SEAT, kind
        # A seat's command cannot be made to speak for another.
        for_another = body | {"seat": table.view()["toAct"]}
        assert refusal(table.post("/commands", for_another, scene.other)) == (422, "bad-request")


def test_a_socket_refuses_every_token_but_its_own(scene):
    table = scene.table
    for token in scene.strangers:
        with table.socket(token) as socket:
            assert socket.receive()["error"]["code"] == "bad-token"
    for token, code in ((None, "no-token"), (scene.other, "not-your-turn")):
        with table.socket(token, hostToken=scene.strangers[0], proofs=True) as socket:
            first = socket.receive()
            assert not first["table"]["you"]["host"]
            assert not cards_in(json.dumps(first)) & scene.hidden
            socket.send(type="action", **scene.bodies["/actions"])
            assert socket.receive(lambda message: "error" in message)["error"]["code"] == code


def test_the_rooms_own_routes_name_no_table_player_or_token(scene):
    table = scene.table
    for method, path in ROUTES:
        if method == "GET" and "{" not in path:
            text = table.server.http.get(path).text
            assert not any(word in text for word in (table.code, table.host, "Player 0")), path
