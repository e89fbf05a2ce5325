"""The tarball in a Vite project with no configuration, playing as CPython does."""

import json
import os
import re
import subprocess

import pytest

from cardtable import shuffled_deck
from cardtable.scene.browser import BrowserScene
from tests.npm import project

pytestmark = pytest.mark.browser

GAMES = [("draw5", 5, 0)]
if os.environ.get("CARDTABLE_LONG"):
    GAMES += [("holdem", 2, 5), ("omaha", 4, 5), ("stud", 7, 0)]
STOPPED = "events.some(([name]) => name === 'table.stopped')"
FAILURE = "source => load(source).then(() => null, error => [error.code, error.message])"


def scene(game="holdem", cards=2, river=5):
    counts = {"cardsPerPlayer": cards, "riverSize": river}
    return {
        "DeckDealer": {"roomCode": "میز-7", "playerCount": 4, **counts},
        "PokerSeating": counts,
        "PokerTableDirector": {"game": game, "hands": 3, "bots": {"0": "random", "2": "strong"}},
    }


def comparable(events):
    """Without the layout's jitter, which is random, or the last digits of a platform's sines."""
    layout = dict(events)["table.seated"]["layout"]
    layout["allCards"] = [card["target"] for card in layout["allCards"]]
    return json.loads(json.dumps(events), parse_float=lambda text: round(float(text), 9))


def events_in_cpython(scene):
    world, events = BrowserScene(json.dumps(scene), "the scene"), []
    world.sit(1)
    world.fill_with_bots()
    world.start()
    while news := json.loads(world.take_output())["events"]:
        events += [list(*event.items()) for event in news]
        turn = dict(events)["seat.turn"]
        if (legal := turn["legal"]) and "table.stopped" not in dict(events):
            action = next((a for a in legal if a.startswith(("check", "call"))), legal[0])
            intent = {"seat": 1, "turn": turn["turn"], "action": action}
            world.emit("seat.intent", json.dumps(intent))
    return comparable(events)


def play(page, scene):
    page.evaluate("scene => load(scene).then(() => world.playAlone({seat: 1}))", scene)
    page.wait_for_function(STOPPED)
    return comparable(page.evaluate("events"))


def test_the_project_type_checks(game):
    project.run("node_modules/.bin/tsc", "--project", "tests/npm/game")


@pytest.mark.parametrize("counts", GAMES, ids=lambda counts: counts[0])
def test_a_scene_gives_the_same_events_as_in_cpython(game, new_page, counts):
    page, asked = new_page(), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(game)
    assert not [url for url in asked if re.search("worker|wasm|zip", url)]
    events = play(page, scene(*counts))
    assert events == events_in_cpython(scene(*counts))
    assert [name for name, _ in events].count("hand.ended") == 3
    assert any(url.endswith(".wasm") for url in asked)
    assert all(url.startswith(game) for url in asked)
    stages, fractions = zip(*page.evaluate("progress"), strict=True)
    assert [*dict.fromkeys(stages)] == ["download", "start", "ready"]
    assert (fractions[0], fractions[-1], sorted(fractions)) == (0, 1, [*fractions])
    assert page.evaluate("world.table.mySeat") == 1
    assert page.evaluate("world.view(null)")["seat"] is None


def test_it_plays_under_vites_development_server(game, new_page):
    command = [project.FOLDER / "node_modules/.bin/vite", "--host", "127.0.0.1", "--force"]
    folder = project.FOLDER / "tests/npm/game"
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as vite:
        try:
            line = next(line for line in vite.stdout if "http://" in line)
            page = new_page()
            page.goto(re.search(r"http://[\d.:]+", re.sub(r"\x1b\[\d+m", "", line))[0])
            page.wait_for_function("window.load !== undefined")
            assert play(page, scene()) == events_in_cpython(scene())
        finally:
            vite.terminate()


def test_the_shuffle_is_pythons(game, new_page):
    page = new_page()
    page.goto(game)
    deck = page.evaluate("cardtable.shuffledDeck('table-7', 3)")
    assert deck == list(map(str, shuffled_deck("table-7", 3)))


def test_a_bad_scene_gets_a_plain_error(game, new_page):
    page = new_page()
    page.goto(game)
    missing = ["no-scene", "absent.json could not be loaded: the server answers 404"]
    assert page.evaluate(FAILURE, "absent.json") == missing
    code, message = page.evaluate(FAILURE, '{"DeckDealer": {"roomCod": "x"}}')
    assert code == "bad-scene"
    assert re.fullmatch(r'the scene: .*did you mean "roomCode"\?', message)


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("worker-*.js", {"status": 404}),
        ("*.zip", {"status": 404}),
        ("*.wasm", {"body": "cut short", "content_type": "application/wasm"}),
    ],
)
def test_an_engine_that_cannot_load_says_so(game, new_page, file, answer):
    page = new_page()
    page.context.route(f"**/{file}", lambda route: route.fulfill(**answer))
    page.goto(game)
    assert page.evaluate(FAILURE, scene())[0] == "no-engine"
