"""Four peers, each in its own process, play over a relay and compare notes."""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from cardtable.scene import PokerTableDirector, load_scene
from cardtable.scene.lockstep import Lockstep, Refused, WebSocketTransport

SCENE = Path(__file__).parent / "scenes" / "lockstep.json"
SEATS = (0, 2, 3, 5)


def play(url, hands, seat):
    """Play one seat, and note every hand's cards and chips as this peer works them out."""
    scene = json.loads(SCENE.read_text(encoding="utf-8"))
    components = scene["entities"]["Table"]["components"]
    components["DeckDealer"]["mySeat"] = seat
    components["PokerTableDirector"]["hands"] = hands
    world = load_scene(scene)
    director = world.find(PokerTableDirector)
    notes = []

    def note(ended):
        cards = [list(map(str, director.view(other).cards)) for other in SEATS]
        board = list(map(str, director.view(None).board))
        notes.append({**ended, "cards": cards, "board": board, "stacks": director.stacks})

    world.bus.on("hand.ended", note)
    world.bus.on("lockstep.diverged", lambda event: sys.exit(event["message"]))
    with Lockstep(world) as peer:
        peer.join(WebSocketTransport(url))
        director.start()
        while len(notes) < hands:
            peer.poll(timeout=1)
    return notes


@contextmanager
def own_relay():
    command = [sys.executable, "-m", "cardtable", "relay", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        try:
            yield relay.stdout.readline().split()[-1]
        finally:
            relay.terminate()


def main(hands, url):
    with nullcontext(url) if url else own_relay() as url, ProcessPoolExecutor(len(SEATS)) as pool:
        first, *others = pool.map(partial(play, url, hands), SEATS)
    if any(notes != first for notes in others):
        sys.exit("The peers disagree.")
    print(f"{len(SEATS)} peers agree on {len(first)} hands. The last: {json.dumps(first[-1])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", nargs="?", type=int, default=20, help="by default 20")
    parser.add_argument("url", nargs="?", help="a table at a running relay; else one is started")
    try:
        main(**vars(parser.parse_args()))
    except (ConnectionError, Refused, ValueError) as error:
        sys.exit(str(error))
