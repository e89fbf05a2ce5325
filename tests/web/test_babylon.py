"""The 3D example, set up as its README says, deals the plan with the deck that Python has."""

import json
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from cardtable import shuffled_deck

ROOT = Path(__file__).parents[2]
EXAMPLE = "examples/babylon"
SHUFFLE = "src/cardtable/web/js/shuffle.js"
CARDS = """() => BABYLON.EngineStore.LastCreatedScene.transformNodes.map((card) => ({
  text: card.name,
  pose: [...card.position.asArray(), card.rotation.y],
  faceUp: card.isEnabled() && card.getDirection(BABYLON.Axis.Y).y > 0.99,
}))"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, missing):
    """The example's address and its plan."""
    if not (npm := shutil.which("npm")):
        missing("NO NODE: install Node and npm to test the Babylon.js example")
    root = tmp_path_factory.mktemp("babylon")
    shutil.copytree(ROOT / EXAMPLE, root / EXAMPLE, ignore=shutil.ignore_patterns("node_modules"))
    (root / SHUFFLE).parent.mkdir(parents=True)
    shutil.copy(ROOT / SHUFFLE, root / SHUFFLE)
    install = [npm, "install", "--prefix", EXAMPLE, "--ignore-scripts", "--no-audit"]
    subprocess.run([*install, "--prefer-offline"], cwd=root, check=True, timeout=120)
    command = [sys.executable, "-m", "cardtable", "plan", "examples/scenes/holdem.json", "--json"]
    plan = subprocess.check_output(command, cwd=ROOT)
    (root / EXAMPLE / "plan.json").write_bytes(plan)
    files = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{EXAMPLE}/", json.loads(plan)
        server.shutdown()


def test_cards_land_on_their_targets_and_only_the_players_and_the_river_turn_up(site, new_page):
    address, plan = site
    page = new_page((480, 320))
    page.goto(f"{address}?room=table-7&hand=1")
    expect(page.get_by_role("status")).to_contain_text("river:", timeout=60_000)
    cards = page.evaluate(CARDS)
    deck = [str(card) for card in shuffled_deck("table-7", 1)]
    assert [cards[index]["text"] for index in plan["dealOrder"]] == deck[: len(cards)]
    for card, place in zip(cards, plan["allCards"], strict=True):
        pose = [*(place["target"][axis] for axis in "xyz"), place["rotY"]]
        assert card["pose"] == pytest.approx(pose, abs=1e-6)
    assert [index for index, card in enumerate(cards) if card["faceUp"]] == list(range(7))


def test_a_missing_plan_is_explained(site, new_page):
    page = new_page()
    page.route("**/plan.json", lambda route: route.fulfill(status=404))
    page.goto(site[0])
    expect(page.get_by_role("status")).to_contain_text("write it with cardtable plan")
