import json
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from cardtable.scene.lockstep import Lockstep, Refused, WebSocketTransport
from tests.scene.directed import Directed

EXAMPLE = Path(__file__).parents[3] / "examples" / "lockstep_peers.py"
CARD = re.compile(r"\b(10|[2-9TJQKA])[cdhs]\b|_of_|[♣♦♥♠]", re.IGNORECASE)


@pytest.fixture(scope="module")
def port():
    command = [sys.executable, "-m", "cardtable", "relay", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        yield int(relay.stdout.readline().rpartition(":")[2])
        relay.terminate()


@pytest.fixture
def url(port, request):
    return f"ws://127.0.0.1:{port}/{abs(hash(request.node.name))}"


@pytest.fixture
def sit(url):
    with ExitStack() as lines:

        def sit(seat, code="table-7", players=2, own=(), **director):
            table = Directed({"playerCount": players, "mySeat": seat, "roomCode": code}, **director)
            table.peer = lines.enter_context(Lockstep(table.world, bots=own))
            table.line = WebSocketTransport(url)
            table.peer.join(table.line)
            return table

        yield sit


def poll_until(done, *tables):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        for table in tables:
            table.peer.poll(0.002)


def play_out(*tables):
    for table in tables:
        table.director.start()
    poll_until(lambda: all(table.heard("table.stopped") for table in tables), *tables)


def tap(listener, port, streams):
    """Pass four TCP connections on to the relay, keeping every byte."""

    def copy(source, sink, kept):
        with suppress(OSError):
            while data := source.recv(65536):
                kept += data
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    with ExitStack() as sockets:
        threads = []
        for _ in range(4):
            peer = sockets.enter_context(listener.accept()[0])
            relay = sockets.enter_context(socket.create_connection(("127.0.0.1", port)))
            for source, sink in ((peer, relay), (relay, peer)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                streams.append(bytearray())
                threads.append(threading.Thread(target=copy, args=(source, sink, streams[-1])))
                threads[-1].start()
        for thread in threads:
            thread.join()


def texts_in(stream):
    head, _, body = bytes(stream).partition(b"\r\n\r\n")
    reader = StreamReader()
    reader.feed_data(body)
    while reader.buffer:
        with pytest.raises(StopIteration) as parsed:
            next(Frame.parse(reader.read_exact, mask=head.startswith(b"GET")))
        if parsed.value.value.opcode in (Opcode.TEXT, Opcode.BINARY):
            yield bytes(parsed.value.value.data).decode()


def test_four_processes_agree_on_200_hands_and_the_wire_holds_no_card(port):
    streams = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        tapping = threading.Thread(target=tap, args=(listener, port, streams), daemon=True)
        tapping.start()
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}/four"
        run = subprocess.run([sys.executable, EXAMPLE, "200", url], capture_output=True, text=True)
        assert run.stdout.startswith("4 peers agree on 200 hands"), run.stderr
        tapping.join()
    assert CARD.search(run.stdout)
    texts = [text for stream in streams for text in texts_in(stream)]
    assert not [text for text in texts if CARD.search(text) or "walrus" in text]
    assert not any(b"walrus" in stream for stream in streams)
    moves = [move for move in map(json.loads, texts) if move["type"] == "move"]
    # Each move goes up once and comes down four times.
    assert len(moves) == 5 * len({move["turn"] for move in moves}) > 5 * 600
    assert {move["seat"] for move in moves} == {0, 2, 3, 5}


def test_the_example_brings_its_own_relay():
    output = subprocess.check_output([sys.executable, EXAMPLE, "2"], text=True)
    assert output.startswith("4 peers agree on 2 hands")


@pytest.mark.parametrize(
    ("second", "code"),
    [
        ({"seat": 1, "code": "table-8"}, "wrong-room-code"),
        ({"seat": 1, "stack": 100}, "other-scene"),
        ({"seat": 1, "players": 3}, "other-scene"),
        ({"seat": 0}, "seat-taken"),
    ],
)
def test_a_peer_that_does_not_fit_is_told_before_it_plays(sit, second, code):
    sit(0)
    with pytest.raises(Refused) as refused:
        sit(**second)
    assert refused.value.code == code


def test_an_empty_room_code_is_refused(sit):
    with pytest.raises(ValueError, match="empty roomCode"):
        sit(0, code="")


def test_one_peer_owns_each_bot(sit):
    scene = {"players": 3, "bots": {"2": "casual"}, "hands": 3}
    owner = sit(0, own=[2], **scene).call_down()
    with pytest.raises(Refused, match="seat 2"):
        sit(1, own=[2], **scene)
    other = sit(1, **scene).call_down()
    play_out(owner, other)
    assert owner.heard("seat.acted") == other.heard("seat.acted")
    assert {move["seat"] for move in other.heard("seat.acted")} == {0, 1, 2}


def test_a_peer_speaks_for_its_own_seat_once_and_waits_for_the_relays_order(sit):
    waiting, acting = sit(0), sit(1)
    for table in (waiting, acting):
        table.director.start()
        table.act("call")
    acting.act("fold")
    assert waiting.heard("seat.turn") == [{"seat": 1, "turn": 0, "legal": []}]
    assert waiting.heard("seat.refused")[0]["code"] == "not-your-seat"
    assert acting.heard("seat.refused")[0]["code"] == "stale-turn"
    assert not acting.heard("seat.acted")
    poll_until(lambda: acting.director.turn and waiting.director.turn, acting, waiting)
    assert waiting.heard("seat.acted") == [{"seat": 1, "turn": 0, "action": "call"}]


def test_a_late_peer_catches_up_from_the_intents_and_plays_on(sit):
    stays, leaves = sit(0, hands=8).call_down(), sit(1, hands=5).call_down()
    stays.director.start()
    leaves.director.start()
    poll_until(lambda: leaves.heard("table.stopped"), stays, leaves)
    leaves.peer.close()
    late = sit(1, hands=8).call_down()
    late.director.start()
    poll_until(lambda: late.heard("table.stopped") and stays.heard("table.stopped"), stays, late)
    assert late.heard("hand.ended") == stays.heard("hand.ended")
    assert len(late.heard("hand.ended")) == 8


def test_an_intent_made_on_a_dead_line_is_played_after_reconnecting(sit, url):
    steady, shaky = sit(0).call_down(), sit(1)
    steady.director.start()
    shaky.director.start()
    shaky.act("call")
    poll_until(lambda: shaky.director.turn == 3, steady, shaky)
    shaky.line.close()
    shaky.act("raise 10")
    with pytest.raises(ConnectionError):
        shaky.peer.poll(1)
    shaky.peer.join(WebSocketTransport(url))
    poll_until(lambda: shaky.director.turn == steady.director.turn == 6, steady, shaky)
    assert steady.heard("seat.acted")[3] == {"seat": 1, "turn": 3, "action": "raise 10"}
    assert shaky.director.view(None) == steady.director.view(None)


def test_peers_notice_divergence_and_all_say_so(sit):
    sound, odd = sit(0).call_down(), sit(1).call_down()
    odd.director.dealer.room_code = "another deck"
    sound.director.start()
    odd.director.start()
    poll_until(lambda: all(t.heard("lockstep.diverged") for t in (sound, odd)), sound, odd)
    # The flop is the first thing that the two see differently.
    assert {t.heard("lockstep.diverged")[0]["turn"] for t in (sound, odd)} == {2}
    assert odd.peer.diverged
    assert odd.director.turn == 2


def test_the_relay_refuses_junk_and_hangs_up_on_a_large_message(url):
    with closing(WebSocketTransport(url)) as line:
        line.receive(5)
        line.send("[")
        assert json.loads(line.receive(5))["code"] == "bad-message"
    with closing(WebSocketTransport(url)) as line:
        line.receive(5)
        line.send(" " * 3000)
        with pytest.raises(ConnectionError, match="too big"):
            line.receive(5)


def test_a_busy_port_gets_a_plain_message(port):
    command = [sys.executable, "-m", "cardtable", "relay", "--port", str(port)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr.startswith(f"Error: port {port} cannot be opened (Address already in use)")
