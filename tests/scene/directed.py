"""Scenes with a director, and a record of what their bus says."""

from cardtable.scene import PokerTableDirector, load_scene

EVENTS = [
    *("hand.started", "deck.resetRequest", "deck.dealRequest", "deck.dealt", "cards.flip"),
    *("seat.turn", "seat.acted", "seat.refused", "seat.rebuy", "hand.ended", "table.stopped"),
    *("lockstep.diverged", "lockstep.seats", "lockstep.behind", "lockstep.caughtUp"),
]


class Directed:
    def __init__(self, dealer=None, **director):
        components = {
            "DeckDealer": {"roomCode": "table-7", **(dealer or {})},
            "PokerTableDirector": director,
        }
        self.world = load_scene({"Table": {"components": components}})
        self.bus, self.director = self.world.bus, self.world.find(PokerTableDirector)
        self.log = []
        for name in EVENTS:
            self.bus.on(name, lambda payload, name=name: self.log.append((name, payload)))

    def heard(self, name):
        return [payload for event, payload in self.log if event == name]

    def act(self, action):
        turn = {"seat": self.director.to_act, "turn": self.director.turn}
        self.bus.emit("seat.intent", turn | {"action": action})

    def call_down(self):
        def answer(turn):
            if turn["legal"]:
                self.bus.emit("seat.intent", {**turn, "action": turn["legal"][1]})

        self.bus.on("seat.turn", answer)
        return self
