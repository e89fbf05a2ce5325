import json
from socket import SO_RCVBUF, SOL_SOCKET, create_connection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.room import until


@pytest.fixture
def table(server):
    table = server.table(seats=2, turnSeconds=0)
    table.join("a")
    table.join("b")
    table.start()
    return table


def is_error(message):
    return message["type"] == "error"


def test_a_socket_gets_the_whole_hand_at_once_and_then_each_change(table):
    with table.socket(table.tokens[1]) as seat, table.socket() as spectator:
        first = seat.receive()
        assert first["catchUp"]
        assert first["table"] == table.view(table.tokens[1])
        deals = [event["cards"] for event in first["events"] if event["type"] == "deal"]
        assert deals == [[None, None], first["table"]["cards"]]
        spectator.receive()
        seat.send(type="action", turn=first["table"]["turn"], action="raise 6")
        for socket in (seat, spectator):
            assert socket.receive()["events"] == [{"type": "raise", "seat": 1, "amount": 6}]


def test_a_bad_message_is_answered_and_the_socket_lives_on(table):
    turn = table.view()["turn"]
    with table.socket(table.tokens[1]) as seat:
        seat.raw.send("{")
        assert seat.receive(is_error)["error"]["code"] == "bad-json"
        seat.send(type="action", turn=turn, action="raise 3")
        assert seat.receive(is_error)["error"]["details"]["least"] == 4
        seat.send(type="ping")
        assert seat.receive() == {"type": "pong"}
    assert table.view()["turn"] == turn


def test_a_spectator_cannot_act(table):
    with table.socket() as spectator:
        spectator.send(type="action", turn=table.view()["turn"], action="fold")
        assert spectator.receive(is_error)["error"]["code"] == "no-token"


def test_a_wrong_token_is_told_and_closed(table):
    with table.socket("wrong") as socket:
        assert socket.receive()["error"]["code"] == "bad-token"
        with pytest.raises(ConnectionClosed):
            socket.receive()


def test_the_socket_of_a_token_that_has_ended_is_closed(table):
    with table.socket(table.tokens[0]) as old:
        cards = old.receive()["table"]["cards"]
        given = table.command(table.host, "reissue", seat=0)
        assert old.receive()["error"]["code"] == "bad-token"
    assert given["link"] == f"{table.link}#seat={given['token']}"
    assert table.view(given["token"])["cards"] == cards


def test_a_socket_that_reads_nothing_holds_nobody_up_and_a_new_one_for_its_seat_works(server):
    table = server.table(seats=2, turnSeconds=0, pace=0, stack=10**6)
    tokens = [table.join(name) for name in "ab"]
    table.start()
    line = create_connection(("127.0.0.1", server.port))
    line.setsockopt(SOL_SOCKET, SO_RCVBUF, 1024)
    url = f"ws://127.0.0.1:{server.port}/api/tables/{table.code}/socket"
    with connect(url, sock=line, max_queue=1, close_timeout=0) as deaf:
        deaf.send(json.dumps({"type": "hello", "token": tokens[0], "proofs": True}))
        with table.socket(tokens[0]) as first, table.socket(tokens[1]) as second:
            # Each deal's proofs are 7 kB, so these fill every buffer on the way to the deaf socket.
            for hand in range(1, 700):
                views = [
                    seat.receive(lambda m, n=hand: m["table"]["hand"] == n)["table"]
                    for seat in (first, second)
                ]
                seat = (first, second)[views[0]["toAct"]]
                seat.send(type="action", turn=views[0]["turn"], action="fold")
        assert until(lambda: table.view()["hand"] == 700)
