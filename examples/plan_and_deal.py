from pathlib import Path

from cardtable.scene import collect_seating_layout, load_scene

world = load_scene(Path(__file__).parent / "scenes" / "holdem.json")
layout = collect_seating_layout(world)
print("The first card lands at", layout.all_cards[layout.deal_order[0]].target)
world.bus.on("deck.dealt", lambda dealt: print("You hold", *dealt["groups"]["player"]))
world.bus.emit("deck.resetRequest", {"handNumber": 0})
world.bus.emit("deck.dealRequest", {"all": True})
