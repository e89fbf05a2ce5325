"""Two real nodes on one database. The second's own clock is an hour fast."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.room import Server, until

AN_HOUR_FAST = """
import time
true_time = time.time
time.time = lambda: true_time() + 3600
from cardtable.cli import main
main()
"""


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    postgres.sql("CREATE DATABASE nodes")
    database = ("--database", postgres.url.removesuffix("postgres") + "nodes")
    one = Server(tmp_path_factory.mktemp("node"), *database)
    fast = (sys.executable, "-c", AN_HOUR_FAST)
    other = Server(tmp_path_factory.mktemp("node"), *database, command=fast)
    with ThreadPoolExecutor() as threads:
        yield list(threads.map(Server.start, (one, other)))
        list(threads.map(Server.stop, (one, other)))
    postgres.sql("DROP DATABASE nodes WITH (FORCE)")


def shared_table(nodes, game="holdem", **settings):
    """One table through each node, with a person who has sat down through each."""
    here = nodes[0].table(game, **{"turnSeconds": 0, "pace": 0} | settings)
    there = here.at(nodes[1])
    here.join("Ada")
    there.join("Bo")
    return here, there


def count(node, name):
    families = text_string_to_metric_families(node.http.get("/metrics").text)
    return next(family.samples[0].value for family in families if family.name == name)


def event(kind):
    return lambda message: any(each["type"] == kind for each in message.get("events", ()))


def test_one_turn_sent_to_two_nodes_at_once_is_accepted_exactly_once(nodes):
    here, there = shared_table(nodes, stack=10_000)
    here.start()
    together = Barrier(2)

    def send(table, token, turn, action):
        together.wait()
        return table.post("/actions", {"turn": turn, "action": action}, token)

    conflicts = sum(count(node, "cardtable_conflicts") for node in nodes)
    with ThreadPoolExecutor(2) as threads:
        for _ in range(40):
            view = there.view()
            turn, seat = view["turn"], view["toAct"]
            token = here.tokens[seat]
            least = int(here.view(token)["legal"][2].split()[1])
            sent = [
                threads.submit(send, table, token, turn, f"raise {least + more}")
                for more, table in enumerate((here, there))
            ]
            statuses = [answer.result().status_code for answer in sent]
            assert sorted(statuses) == [200, 409]
            for after in (here.view(), there.view()):
                assert after["turn"] == turn + 1
                assert after["bets"][seat] == least + statuses.index(200)
    # Some of those races went all the way to the journal.
    assert sum(count(node, "cardtable_conflicts") for node in nodes) > conflicts


def test_a_node_knows_at_once_what_another_has_acknowledged(nodes):
    here, there = shared_table(nodes)
    there.start()
    turn = here.view()["turn"]
    call = {"turn": turn, "action": "call"}
    seat = here.view()["toAct"]
    here.post("/actions", call, here.tokens[seat]).raise_for_status()
    assert there.post("/actions", call, here.tokens[seat]).status_code == 200
    assert there.view()["turn"] == turn + 1
    old, new = here.tokens[1 - seat], here.command(here.host, "reissue", seat=1 - seat)["token"]
    check = {"turn": turn + 1, "action": "check"}
    assert there.post("/actions", check, old).status_code == 401
    assert there.post("/actions", check, new).status_code == 200


def test_presence_and_chat_cross_nodes(nodes):
    here, there = shared_table(nodes)
    assert [seat["present"] for seat in here.view()["seats"][:2]] == [True, True]
    with here.socket(here.tokens[0]) as ada:
        with there.socket(here.tokens[1]) as bo:
            bo.receive()
            there.command(here.tokens[1], "chat", text="salaam")
            assert ada.receive(event("chat"))["events"][-1]["text"] == "salaam"
        ada.receive(lambda message: message["table"]["seats"][1]["dropped"])
        there.view(here.tokens[1])
        ada.receive(lambda message: not message["table"]["seats"][1]["dropped"])


def test_a_socket_sees_each_hand_end_and_its_secret_though_the_next_is_dealt_at_once(nodes):
    here = nodes[0].table(turnSeconds=0, pace=0, revealSeed=True)
    here.join("Ada")
    here.join("Bo")
    here.start()
    with here.at(nodes[1]).socket(proofs=True) as spectator:
        spectator.receive()
        for hand in range(1, 11):
            until(lambda: here.view()["toAct"] is not None)
            here.act("fold")
            told = spectator.receive(lambda message: "secret" in message.get("proof", {}))
            assert told["table"]["hand"] == hand


def test_a_clock_runs_by_the_databases_time_and_fires_once(nodes):
    here, there = shared_table(nodes, turnSeconds=3)
    with here.socket(here.tokens[0]) as ada, there.socket(here.tokens[1]) as bo:
        here.start()
        turn = here.view()["turn"]
        for socket in (ada, bo):
            assert socket.receive(event("hand"))["table"]["clock"]["left"] > 1
        for socket in (ada, bo):
            told = socket.receive(event("timed-out"))
            assert [each["type"] for each in told["events"]].count("timed-out") == 1
        assert here.view()["turn"] == there.view()["turn"] == turn + 1


def test_a_deleted_table_is_gone_from_every_node(nodes):
    here, there = shared_table(nodes)
    with there.socket(here.tokens[1]) as bo:
        bo.receive()
        here.request("DELETE", "", here.host).raise_for_status()
        assert bo.receive(lambda message: "error" in message)["error"]["code"] == "unknown-table"
    assert there.request("GET", "").status_code == 404
