"""No request or socket message gets a 5xx, a traceback or silence, and play goes on after it."""

import json
from contextlib import suppress
from urllib.parse import quote

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.sync.client import connect

from cardtable.games import GAMES
from tests.club import PIN, RemoteClub
from tests.fuzz.mutations import (
    SPELLINGS,
    VALUES,
    examples,
    mutated_bytes,
    mutated_json,
    rounds,
    trying,
    values,
)
from tests.fuzz.surface import (
    CLUB_COMMANDS,
    COMMANDS,
    ROUTES,
    TABLE,
    TOURNAMENT,
    TOURNAMENT_COMMANDS,
    play_a_move,
    playing,
)
from tests.fuzz.test_files import LINES, PHH
from tests.room import RemoteTable, Server, until
from tests.tournament_room import RemoteTournament

KINDS = ["holdem", "hokm", "pasur"]
QUERY_KEYS = ["before", "season", "family", "name", "cardsPerPlayer", "riverSize", "npcCount"]
QUERY_KEYS += ["players", "players=9&stack", "players=9&minutes"]
HOUSE = {"straddles": True, "runTwice": True, "rebuys": "ask", "stack": 6}


@pytest.fixture(scope="module")
def own_room(tmp_path_factory):
    room = Server(tmp_path_factory.mktemp("fuzzed")).start()
    yield room
    room.stop()


@pytest.fixture
def room(own_room):
    yield own_room
    assert "Traceback" not in (log := own_room.log.read_text()), log


@pytest.fixture(scope="module")
def settings_of(own_room):
    """Each game's settings in full, as the room gives them."""
    return {game: own_room.table(game).view()["settings"] for game in GAMES}


def sound(answer):
    """Whether the request was accepted. A refusal must be the client's, and in words."""
    assert answer.status_code < 500, answer.text
    if answer.request.method == "HEAD":
        return answer.is_success
    if answer.is_error and answer.url.path.startswith("/api/"):
        error = answer.json()["error"]
        assert error["code"]
        assert 0 < len(error["message"]) < 1000
    elif answer.headers.get("content-type") == "application/json":
        msgspec.json.decode(answer.content)
    return answer.is_success


def in_url(chance):
    value = str(chance.choice(VALUES)).encode(errors="surrogatepass")
    return quote(chance.choice([value, value, chance.choice(SPELLINGS)])[:5000], safe="")


def open_and_play(room, body):
    """Whether the settings made a table. One that is made must deal and take a move."""
    if not sound(made := room.http.post("/api/tables", content=body)):
        return False
    table = RemoteTable(room, made.json())
    table.command(table.host, "settings", locked=False, turnSeconds=0, pace=0)
    for seat in range(table.view()["settings"]["seats"]):
        table.join(f"Player {seat}")
    table.start()
    view = until(lambda: (view := table.view())["hand"] and view)
    if view["hand"] == 1 and view["toAct"] is not None:
        play_a_move(table)
    # Blinds that put everyone all in would deal for ever.
    sound(table.post("/commands", {"type": "end"}, table.host))
    return True


def test_any_path_query_or_header_is_answered(room):
    table, club = playing(room, "holdem"), RemoteClub(room, "Ada", "Bo")
    table.act("fold")
    night = RemoteTournament(room)
    for chance in rounds("routes", 300):
        method, path = chance.choice([*ROUTES, ("GET", "/static/{number}")])
        code = in_url(chance) if chance.random() < 0.2 else table.code
        number = chance.choice([1, in_url(chance)])
        names = {"club": club.code if code == table.code else code, "member": number}
        code = night.code if code == table.code and TOURNAMENT in path else code
        url = path.format(code=code, number=number, name=in_url(chance), **names)
        url += chance.choice(["", f"?{chance.choice(QUERY_KEYS)}={in_url(chance)}"])
        name = chance.choice(["Authorization", "Content-Type", "Range", "If-Modified-Since"])
        text = chance.choice([b"Bearer ", b"bytes=", b""]) + in_url(chance).encode() + b"\xff"
        headers = chance.choice([{}, {name: text}])
        if "{club}" in path:
            headers = {"Authorization": f"Bearer {club.tokens['Bo']}"} | headers
        method = chance.choice([method] * 6 + ["HEAD", "PUT", "POST"])
        with trying((method, url, headers)):
            answer = room.http.request(method, url, headers=headers)
            sound(answer)
    play_a_move(table)


def test_a_club_that_was_asked_anything_still_opens(room):
    club, accepted = RemoteClub(room, "Ada", "Bo"), set()
    asks = [("/commands", body) for body in CLUB_COMMANDS.values()]
    asks += [(path, {"name": "Cy", "pin": PIN}) for path in ("/members", "/sign-in")]
    asks += [("/requests", {"name": "Bo"}), ("/tables", {"game": "holdem", "chip": "0.25"})]
    for chance in rounds("clubs", 150):
        path, good = chance.choice(asks)
        with trying((path, body := mutated_json(chance, good))):
            accepted.add(sound(answer := club.request("POST", path, club.owner, content=body)))
            for page in ("", "/night.ics") if answer.is_success else ():
                sound(club.request("GET", page, club.owner))
    assert accepted == {True, False}
    for path in ("", "/export.csv", "/export.json", "/standings", "/members/2"):
        assert sound(club.request("GET", path, club.owner))


def test_a_tournament_that_was_asked_anything_reaches_its_prizes(room):
    levels = [{"blinds": [50, 100], "seconds": 0.1, "ante": 5, "breakSeconds": 0.1}]
    night = RemoteTournament(room, levels=levels, buyIn=3, lateLevels=5, turnSeconds=0.1, seats=3)
    night.enter("Ada", "Bo", "Cy", "Di")
    settings, made = night.view()["settings"] | {"payouts": [60, 40]}, set()
    for chance in rounds("tournament settings", 80):
        good = chance.choice([settings, settings | {"levels": None}])
        with trying(body := mutated_json(chance, good)):
            made.add(sound(answer := room.http.post("/api/tournaments", content=body)))
            if answer.is_success:
                assert sound(room.http.get(f"/api/tournaments/{answer.json()['code']}"))
    assert made == {True, False}
    asks = [("/commands", body) for body in TOURNAMENT_COMMANDS.values()]
    asks += [("/entries", {"name": "Eve"}), ("/entries", {"bot": "random"})]
    night.start()
    for chance in rounds("tournament commands", 80):
        path, good = chance.choice(asks)
        token = chance.choice([night.host, night.host, night.tokens["Di"]])
        body = mutated_json(chance, good) if chance.random() < 0.6 else json.dumps(good)
        with trying((path, body)):
            sound(night.request("POST", path, token, content=body))
    for kind in ("pause", "offer-deal"):
        sound(night.post("/commands", {"type": kind, "on": False}, night.host))
    for _ in range(20):
        sound(night.post("/commands", {"type": "skip-level"}, night.host))
    view = night.ended()
    assert sum(player["prize"] for player in view["players"]) == 3 * view["entries"]


def test_mutated_settings_make_a_table_that_plays_or_none(room, settings_of):
    made = set()
    for chance in rounds("settings", 80):
        body = mutated_json(chance, settings_of[chance.choice([*KINDS * 4, *GAMES])])
        with trying(body):
            made.add(open_and_play(room, body))
    assert made == {True, False}


@examples(60)
@given(st.sampled_from(KINDS), st.data(), values)
def test_any_value_of_any_setting_makes_a_table_that_plays_or_none(
    room, settings_of, game, data, value
):
    key = data.draw(st.sampled_from(sorted(settings_of[game])))
    open_and_play(room, json.dumps({"game": game, key: value}))


def ask_something(table, chance):
    """One request, more often well formed than not, so that the table gets into odd states."""
    view = table.view()
    token = table.tokens.get(view["toAct"])
    seen = table.request("GET", "", token).json()
    action = {"turn": view["turn"], "action": chance.choice(seen.get("legal") or ["fold"])}
    command = COMMANDS[chance.choice(sorted(COMMANDS))]
    if "seat" in command:
        command = command | {"seat": chance.randrange(len(view["seats"]))}
    change = dict([chance.choice(sorted(view["settings"].items()))])
    anyone = chance.choice([table.host, chance.choice(list(table.tokens.values()))])
    path, good, token = chance.choice(
        [("/actions", action, token), ("/commands", command, anyone)] * 4
        + [("/commands", {"type": "settings"} | change, table.host)]
        + [("/seats", {"name": "Ada"}, None), ("/start", {"fill": "casual"}, table.host)]
    )
    body = mutated_json(chance, good) if chance.random() < 0.4 else json.dumps(good)
    with trying((path, body)):
        if sound(answer := table.request("POST", path, token, content=body)) and path != "/actions":
            follow_tokens(table, answer.json().get("token"))


def follow_tokens(table, fresh=None):
    """Find out who sits where and who is the host, since commands change both."""
    for token in filter(None, dict.fromkeys([table.host, *table.tokens.values(), fresh])):
        if you := table.request("GET", "", token).json().get("you"):
            table.tokens[you["seat"]] = token
            table.host = token if you["host"] else table.host


@pytest.mark.parametrize("game", KINDS)
def test_a_table_that_was_asked_anything_plays_on(room, game):
    for chance in rounds(game, 1):
        table = playing(room, game, **HOUSE if game == "holdem" else {})
        for _ in range(40):
            ask_something(table, chance)
        for method, path in ROUTES:
            if method == "GET" and TABLE in path:
                sound(room.http.get(path.format(code=table.code, number=1)))
        host = table.host
        table.command(host, "settings", locked=False, turnSeconds=0, pace=0)
        sound(table.post("/commands", {"type": "pause", "on": False}, host))
        sound(table.post("/commands", {"type": "end"}, host))
        until(lambda table=table: play_out(table))
        table.command(host, "switch", game="holdem", seats=9, turnSeconds=0)
        follow_tokens(table)
        table.join("Late")
        table.join("Later")
        table.start()
        play_a_move(table)


def play_out(table):
    """Make each move that a person has, and say whether play has stopped."""
    for token in table.tokens.values():
        while (view := table.request("GET", "", token).json()).get("legal"):
            sound(table.post("/actions", {"turn": view["turn"], "action": view["legal"][0]}, token))
    return table.view()["status"] in ("ended", "lobby")


def test_a_mutated_file_is_replayed_or_refused(room):
    for chance in rounds("uploads", 40):
        line, phh = mutated_json(chance, LINES[0]), mutated_bytes(chance, chance.choice(PHH))
        with trying(data := chance.choice([line, phh])):
            sound(room.http.post("/api/replay", content=data))


@pytest.mark.parametrize("game", KINDS)
def test_any_socket_message_is_answered_and_the_table_plays_on(room, game):
    table, codes = playing(room, game), set()
    url = f"ws://127.0.0.1:{room.port}/api/tables/{table.code}/socket"
    for chance in rounds(f"{game} sockets", 20):
        view = until(lambda: (view := table.view())["toAct"] is not None and view)
        token = table.tokens[view["toAct"]]
        hello = {"type": "hello", "token": token, "hostToken": table.host, "proofs": True}
        # The action is illegal in every game, so that no match ends under the test.
        action = {"type": "action", "turn": view["turn"], "action": "raise 1 As"}
        commands = [action, action, {"type": "ping"}, COMMANDS.get("commit", action)]
        frames = [mutated_json(chance, hello) if chance.random() < 0.4 else json.dumps(hello)]
        frames += [mutated_json(chance, chance.choice(commands)) for _ in range(8)]
        with trying(frames), connect(url, proxy=None) as socket:
            with suppress(ConnectionClosed):
                for frame in frames:
                    socket.send(frame, text=chance.random() < 0.7 and is_text(frame))
                socket.send('{"type": "last"}')
            try:
                while "'last'" not in (message := socket.recv(timeout=15)):
                    codes.add(json.loads(message).get("error", {}).get("code"))
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == CloseCode.INTERNAL_ERROR:
                    raise
    assert "server-fault" not in codes
    assert {"bad-json", "bad-request", "illegal-action"} <= codes
    play_a_move(table)


def is_text(frame):
    return isinstance(frame, str) or frame.decode(errors="ignore").encode() == frame
