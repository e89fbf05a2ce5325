import json
import re
import select
import socket
import socketserver
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path
from threading import Event, Thread

import pytest

import cardtable
from cardtable.client import TableError, play
from cardtable.client.views import NEWS
from tests.room import until

ROOT = Path(__file__).parents[2]


class Recorder:
    """Keeps its views. It answers with `moves`, each a function of the view, and then calmly."""

    def __init__(self, *moves):
        self.views, self.moves = [], list(moves)

    def choose(self, view):
        self.views.append(view)
        if self.moves:
            return self.moves.pop(0)(view)
        return next((move for move in view.legal if move in ("check", "call")), view.legal[0])


def begin(link, bot, **options):
    result = Future()

    def run():
        try:
            result.set_result(play(link, bot, **options))
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    return result


def seat(table, bot, **options):
    result = begin(table.link, bot, **options)
    until(lambda: table.view()["seats"][0])
    table.start(fill="random")
    return result


def views_of(hand, actions):
    for action in actions:
        if hand.to_act == 0:
            yield hand.view(0)
        hand.apply(action)


def parts(views):
    return [[(a.verb, a.amount, a.cards) for a in view.legal] for view in views]


@pytest.mark.parametrize(("game", "seats"), [("hokm", 2), ("hokm", 4), ("pasur", 2)])
def test_a_bot_gets_the_librarys_views_and_leaves_after_its_hands(server, game, seats):
    table, bot = server.table(game, seats=seats, pace=0.01), Recorder()
    assert seat(table, bot, hands=1).result(60) == 1
    record = json.loads(table.request("GET", "/hands/1/export").text)
    hand = cardtable.new_hand(game, deck=record["deck"], **record["options"])
    wanted = list(views_of(hand, record["actions"]))
    assert bot.views == wanted
    assert parts(bot.views) == parts(wanted)
    assert table.view()["seats"][0]["bot"]


def test_a_seat_link_plays_a_shared_seed_table_with_the_librarys_views(server):
    table, bot = server.table(seats=3, sharedSeed=True), Recorder()
    token, other, idle = map(table.join, ["Ada", "Bo", "Cy"])
    table.command(idle, "sit-out")
    table.start()
    with table.socket(token) as watch:
        first = watch.receive()
    games = [begin(f"{table.link}#seat={token}", bot, hands=1)]
    games.append(begin(f"{table.link}#seat={other}", Recorder(), hands=1))
    assert [game.result(30) for game in games] == [1, 1]
    hand = cardtable.new_hand(
        "holdem",
        deck=cardtable.shuffled_deck(*first["deck"].values()),
        stacks=[200, 200, None],
        blinds=(1, 2),
        button=first["table"]["button"],
    )
    wanted = list(views_of(hand, ["call"] + ["check"] * 7))
    assert bot.views == wanted
    assert parts(bot.views) == parts(wanted)


def test_all_of_a_tables_news_is_kept_out_of_views():
    sources = "".join(p.read_text() for p in (ROOT / "src/cardtable/table").rglob("*.py"))
    told = set(re.findall(r'\b(?:announce|tell|News)\(\s*"([a-z-]+)"', sources))
    assert told - NEWS == {"hand"}


def test_a_restart_costs_no_move_and_doubles_none_in_an_added_game(start_server):
    room = start_server("--plugin", str(ROOT / "examples/hearts.py"))
    table, thinking, killed = room.table("hearts", seats=4, pace=0.01), Event(), Event()

    def slow(view):
        thinking.set()
        killed.wait(30)
        return view.legal[-1]

    bot = Recorder(slow)
    game = seat(table, bot, hands=1)
    assert thinking.wait(30)
    room.kill()
    killed.set()
    room.start()
    assert game.result(60) == 1
    assert [len(view.cards) for view in bot.views] == [13, *range(13, 0, -1)]
    passes = [e.cards for e in bot.views[-1].events if (e.type, e.seat) == ("pass", 0)]
    assert passes == [bot.views[0].legal[-1].cards]


def test_a_faulty_bot_forfeits_those_moves_and_plays_on(server, caplog):
    never = Event()
    faults = [lambda _: 1 / 0, lambda _: never.wait(30), lambda _: "dance", lambda _: None]
    table = server.table("pasur", pace=0.01)
    assert seat(table, Recorder(*faults), name="Ada", hands=1, think_seconds=1).result(60) == 1
    never.set()
    causes = ["ZeroDivisionError", "no answer in 1 s", "'dance' is not an action", "answered None"]
    for cause, message in zip(causes, caplog.messages, strict=True):
        assert re.match(f"In hand 1, Ada .*{cause}.*forfeits the move: play", message)


@pytest.mark.parametrize(("rebuy", "rule"), [(False, "free"), (True, "off"), (True, "free")])
def test_a_bot_without_chips_rebuys_only_if_it_will_and_may(server, rebuy, rule):
    table = server.table(seats=2, stack=2, rebuys=rule, pace=0.01)
    games = [begin(table.link, Recorder(), rebuy=rebuy) for _ in range(2)]
    until(lambda: all(table.view()["seats"]))
    table.start()
    if rebuy and rule == "free":
        until(lambda: any(a["bought"] > 2 for a in accounts(table)))
        assert not any(game.done() for game in games)
    else:
        until(lambda: any(game.done() for game in games))
        assert sorted((a["bought"], a["stack"]) for a in accounts(table)) == [(2, 0), (2, 4)]
    table.command(table.host, "end")
    assert all(game.result(30) for game in games)


def accounts(table):
    return table.request("GET", "/ledger").json()["accounts"]


def refusal(link):
    with pytest.raises(TableError) as refused:
        play(link, Recorder())
    return refused.value.code


def test_a_seat_that_cannot_be_had_is_a_clear_error(server):
    full = server.table(seats=2)
    full.join("Ada"), full.join("Bo")
    assert refusal(full.link) == "table-full"
    assert refusal(server.table(locked=True).link) == "locked"
    assert refusal(f"{full.link}#seat=wrong") == "bad-token"
    assert refusal(f"{full.link}#seat={full.host}") == "no-seat"
    assert refusal(f"{server.url}/t/NOSUCH") == "unknown-table"
    for link in ["", full.code, server.url, f"{server.url}/elsewhere/t/{full.code}"]:
        assert refusal(link) == "bad-link"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert refusal(f"http://127.0.0.1:{deaf.getsockname()[1]}/t/ABCD") == "unreachable"


def test_a_link_may_have_a_path_prefix(server):
    class Proxy(socketserver.BaseRequestHandler):
        """Serves the room under /cards and nowhere else."""

        def handle(self):
            head = self.request.recv(65536)
            if b" /cards/api/" not in head:
                return
            with socket.create_connection(("127.0.0.1", server.port)) as room:
                room.sendall(head.replace(b" /cards/", b" /", 1))
                other = {room: self.request, self.request: room}
                while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    table = server.table(seats=2, pace=0.05)
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Proxy) as proxy:
        proxy.daemon_threads = True
        Thread(target=proxy.serve_forever, daemon=True).start()
        table.link = f"http://127.0.0.1:{proxy.server_address[1]}/cards/t/{table.code}"
        try:
            assert seat(table, Recorder(), hands=2).result(30) == 2
        finally:
            proxy.shutdown()


def test_a_removed_bot_is_told(server):
    table = server.table()
    game = begin(table.link, Recorder())
    until(lambda: table.view()["seats"][0])
    table.command(table.host, "remove", seat=0)
    assert game.exception(30).code == "bad-token"


def test_the_first_bot_plays_a_live_hand(server):
    table = server.table(seats=2, pace=0.05)
    command = [sys.executable, ROOT / "examples/first_bot.py", table.link]
    bot = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    try:
        until(lambda: table.view()["seats"][0], seconds=60)
        table.start(fill="casual")
        until(lambda: table.view()["hand"] > 2)
        table.command(table.host, "end")
        assert re.fullmatch(r"Hands played: [1-9]\d*\n", bot.communicate(timeout=30)[0])
    finally:
        bot.kill()
