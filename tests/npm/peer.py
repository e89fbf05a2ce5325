"""`peer.py URL CODE SCENE SEAT HANDS` checks and calls, then prints each hand's payoffs and cards.

It uses only what the released version has too.
"""

import json
import sys
from pathlib import Path

import cardtable
from cardtable.scene import PokerTableDirector, load_scene
from cardtable.scene.lockstep import Lockstep, WebSocketTransport


def play(url, code, file, seat, hands):
    scene = json.loads(Path(file).read_text(encoding="utf-8"))
    scene["entities"]["Table"]["components"]["DeckDealer"] |= {"roomCode": code, "mySeat": seat}
    world, notes = load_scene(scene), []
    director = world.find(PokerTableDirector)

    def answer(turn):
        if turn["legal"]:
            action = "check" if "check" in turn["legal"] else "call"
            world.bus.emit("seat.intent", turn | {"action": action})

    def note(ended):
        seats = director.dealer.occupied_seats
        cards = [[card.name for card in director.view(other).cards] for other in seats]
        notes.append({"ended": ended, "cards": cards})

    world.bus.on("seat.turn", answer)
    world.bus.on("hand.ended", note)
    world.bus.on("lockstep.diverged", lambda event: sys.exit(event["message"]))
    with Lockstep(world) as peer:
        peer.join(WebSocketTransport(url))
        print(cardtable.__file__, flush=True)
        director.start()
        while len(notes) < hands:
            peer.poll(timeout=1)
    print(json.dumps(notes))


if __name__ == "__main__":
    play(*sys.argv[1:4], *map(int, sys.argv[4:]))
