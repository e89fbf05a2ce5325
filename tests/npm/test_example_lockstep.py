"""Tabs of the example page and Python peers, old and new, at one relay's table."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardtable.scene import PokerTableDirector, load_scene
from cardtable.scene.lockstep import Lockstep, WebSocketTransport
from tests.npm.example import (
    cards_from_the_bottom,
    expect_fault,
    hear,
    open_example,
    play_while,
    visit,
)
from tests.npm.project import ROOT
from tests.room import until

CODE = "amber-walrus-ladder-comet"
RELEASE = "54d2b03"
SCENES = ROOT / "examples/scenes"


def unpack_release(folder):
    """The released source, or `None` if this copy has no history."""
    archive = folder / "release.tar"
    command = ["git", "archive", "--output", archive, RELEASE, "src"]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT).returncode:
        return None
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return folder / "src"


@pytest.fixture
def start_peer():
    """Starts a Python peer from `source`, and returns once it has its seat."""
    with ExitStack() as stack:

        def start(source, url, seat):
            script = Path(__file__).with_name("peer.py")
            command = [sys.executable, script, url, CODE, SCENES / "omaha.json", str(seat), "10"]
            env = os.environ | {"PYTHONPATH": str(source)}
            peer = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
            stack.enter_context(peer)
            stack.callback(peer.kill)
            assert Path(peer.stdout.readline().strip()).is_relative_to(source)
            return peer

        yield start


def test_three_tabs_and_python_peers_old_and_new_agree_on_ten_hands(
    example, new_page, start_relay, start_peer, tmp_path
):
    relay, released, frames = start_relay().url, unpack_release(tmp_path), []
    sources = {1: ROOT / "src"} | ({4: released} if released else {})
    peers = [start_peer(source, f"{relay}/omaha", seat) for seat, source in sources.items()]

    def listen(socket):
        frames.append(socket.url)
        socket.on("framesent", lambda text: frames.append(text))
        socket.on("framereceived", lambda text: frames.append(text))

    tabs = [open_example(new_page, example, relay=relay, code=CODE, game="omaha") for _ in "123"]
    for tab in tabs:
        tab.on("websocket", listen)
        tab.get_by_role("button", name="Join the relay").click()
    seats = [hear(tab, "lockstep.joined")[0]["seat"] for tab in tabs]
    assert sorted(seats) == [0, 2, 3]

    # Play stops on the fourth hand's flop, and the tab whose turn it is reloads.
    at_flop = "hand() == 4 && cards().filter(Boolean).length == 7"
    for tab in tabs:
        play_while(tab, f"!({at_flop})")
    for tab in tabs:
        tab.wait_for_function(at_flop, polling=50, timeout=90_000)
    [reloaded] = until(lambda: [tab for tab in tabs if tab.locator(".ct-bar").is_visible()])
    reloaded.reload()
    assert hear(reloaded, "lockstep.joined") == [{"seat": seats[tabs.index(reloaded)]}]
    reloaded.wait_for_function(at_flop, polling=50)
    lying = [cards_from_the_bottom(tab) for tab in tabs]
    for tab in tabs:
        play_while(tab, "hand() <= 10")
    endings = [hear(tab, "hand.ended", 10) for tab in tabs]

    notes, *others = [json.loads(peer.stdout.readline()) for peer in peers]
    assert others == [notes] * len(others)
    assert endings == [[note["ended"] for note in notes]] * 3
    assert sum(any(note["ended"]["payoffs"]) for note in notes) == 10
    assert reloaded.evaluate("moves") >= 7
    for seat, cards in zip(seats, lying, strict=True):
        assert set(cards[:4]) == set(notes[3]["cards"][seat])
    assert not any(tab.evaluate("heard['lockstep.diverged']") for tab in tabs)
    assert sum('"hello"' in frame for frame in frames) >= 4
    assert sum('"move"' in frame for frame in frames) > 300
    secret = re.compile(rf"\b(10|[2-9TJQKA])[cdhs]\b|_of_|{CODE}")
    assert not [frame for frame in frames if secret.search(frame)]
    if not released:
        pytest.skip(f"the rest passed, but the released peer needs git and the commit {RELEASE}")


class Garbling(WebSocketTransport):
    """The line of a peer whose table differs: its moves carry another digest."""

    def send(self, text):
        super().send(re.sub(r'"digest":"\d+"', '"digest":"1"', text))


def test_a_wrong_code_a_taken_seat_a_peer_that_diverges_and_a_lost_relay_are_told(
    example, new_page, start_relay
):
    relay = start_relay()
    scene = json.loads((SCENES / "holdem.json").read_text(encoding="utf-8"))
    scene["entities"]["Table"]["components"]["DeckDealer"] |= {"roomCode": CODE, "mySeat": 2}
    world = load_scene(scene)
    link = {"play": "relay", "relay": relay.url}
    with Lockstep(world) as peer:
        peer.join(Garbling(f"{relay.url}/holdem"))
        world.find(PokerTableDirector).start()
        page = open_example(new_page, example, **link, code="another")
        expect_fault(page, "Wrong room code")
        visit(page, example, **link, code=CODE, seat=2)
        expect_fault(page, "another peer has seat 2")
        visit(page, example, **link, code=CODE)
        assert hear(page, "seat.turn")[0]["seat"] == 2

        relay.kill()
        relay.wait()
        expect(page.locator("#notice")).to_contain_text("The line to the relay is lost")
        start_relay(port=relay.url.rpartition(":")[2])
        peer.join(Garbling(f"{relay.url}/holdem"))
        expect(page.locator("#notice")).to_be_empty()

        world.bus.emit("seat.intent", {"seat": 2, "turn": 0, "action": "call"})
        expect_fault(page, "This tab is out of step")
