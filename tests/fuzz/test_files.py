"""Whatever a scene or a hand history holds, it is used or refused in words."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from cardtable import history
from cardtable.cli import main
from cardtable.games import find_game
from cardtable.history.page_replays import replays
from cardtable.scene import PokerTableDirector, SceneError, load_scene
from cardtable.scene.loader import COMPONENTS
from cardtable.server.wire import encode
from tests.fuzz.mutations import examples, mutated_bytes, mutated_json, rounds, trying, values

pytestmark = pytest.mark.filterwarnings("ignore::cardtable.scene.SceneWarning")

DATA = Path(__file__).parents[1] / "data"
PHH = [path.read_bytes() for path in sorted((DATA / "hands").glob("*.phh"))]
LINES = [
    json.loads(history.match_text(*map(worked.get, ("game", "options", "deck", "actions"))))
    | {"names": ["Ada"] * len(worked["payoffs"]), "payoffs": worked["payoffs"]}
    for worked in json.loads((DATA / "games.json").read_bytes())
    if "payoffs" in worked
]
PARTS = {
    "DeckDealer": {"roomCode": "fuzz", "playerCount": 3, "cardsPerPlayer": 2, "riverSize": 5},
    "PokerSeating": {"npcCount": 2, "cardsPerPlayer": 2, "riverSize": 5},
    "PokerTableDirector": {
        **{"game": "holdem", "stack": 50, "blinds": [1, 2], "ante": 1, "limit": "pot"},
        **{"bots": {"1": "casual", "2": "casual"}, "rebuy": True, "hands": 2},
    },
}
SCENE = {"name": "Den", "entities": {"Table": {"tags": ["a"], "active": True, "components": PARTS}}}
PROPERTIES = [
    (kind, name)
    for kind, component in COMPONENTS.items()
    for name in component.Properties.__struct_encode_fields__
]


def exit_status(*words):
    """Run a command. Any exception but its own exit comes through."""
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.output.strip()
    assert result.exit_code in (0, 1)
    return result.exit_code


def play_scene(source):
    """Whether the scene loads. One that does must also deal, and play up to a person's turn."""
    try:
        world = load_scene(source)
    except SceneError:
        return False
    if director := world.find(PokerTableDirector):
        world.bus.on("hand.ended", lambda _: director.stop())
        director.start()
        assert director.hand_number == 1
    return True


def replay_everywhere(path, data, chance):
    path.write_bytes(data)
    status = exit_status("replay", path, *chance.choice([[], ["--json"], ["--lenient"]]))
    try:
        hands = replays(data, path.name, 5)
    except ValueError as error:
        if not str(error).startswith(path.name):
            raise
    else:
        assert all("error" in hand or "view" in hand for hand in json.loads(encode(hands)))
    return status


def test_a_mutated_scene_plays_or_is_refused(tmp_path):
    path, loaded = tmp_path / "scene.json", set()
    assert play_scene(SCENE)
    for chance in rounds("scenes", 250):
        path.write_bytes(data := mutated_json(chance, SCENE))
        with trying(data):
            loaded.add(play_scene(path))
            words = [["deal"], ["deal", "--json"], ["plan", "--json", "--svg", tmp_path / "a.svg"]]
            exit_status(*chance.choice(words), path)
    assert loaded == {True, False}


@examples(100)
@given(st.sampled_from(PROPERTIES), values)
def test_any_value_of_any_property_plays_or_is_refused(place, value):
    kind, name = place
    play_scene({"Table": {"components": PARTS | {kind: PARTS[kind] | {name: value}}}})


def test_a_mutated_phh_file_replays_or_is_refused(tmp_path):
    statuses = set()
    for chance in rounds("phh", 400):
        name, data = "a.phh", chance.choice(PHH)
        if chance.random() < 0.2:
            name, data = "a.phhs", b"[1]\n" + data + b"\n[2]\n" + chance.choice(PHH)
        for _ in range(chance.choice([1, 1, 2])):
            data = mutated_bytes(chance, data)
        with trying(data):
            statuses.add(replay_everywhere(tmp_path / name, data, chance))
    assert statuses == {0, 1}


def test_a_mutated_line_of_json_replays_or_is_refused(tmp_path):
    statuses = set()
    for chance in rounds("lines", 250):
        data = mutated_json(chance, chance.choice(LINES))
        with trying(data):
            statuses.add(replay_everywhere(tmp_path / "a.jsonl", data, chance))
    assert statuses == {0, 1}


@examples(100)
@given(st.sampled_from(LINES), st.data())
def test_any_value_of_any_option_gives_payoffs_or_an_error(line, data):
    names = sorted({*line["options"], *find_game(line["game"]).house})
    options = line["options"] | {data.draw(st.sampled_from(names)): data.draw(values)}
    [result] = history.replay_text(json.dumps(line | {"options": options}))
    assert (result.error is None) != (result.payoffs is None)


@pytest.mark.parametrize(
    "line",
    [
        f"players = [0x{'f' * 5000}, 1]",
        f"finishing_stacks = [0o{'7' * 6000}, 1]",
        f"players{'.a' * 2000} = 1",
        f"""players{' . "a"' * 2000} = 1""",
        f"players = {'[' * 900}{']' * 900}",
    ],
    ids=["hexadecimal", "octal", "dotted", "quoted", "lists"],
)
def test_a_phh_value_too_large_to_print_is_a_fault_of_its_hand(line):
    [result] = history.replay_text(f"variant = 'NT'\n{line}\n")
    assert "nested too deeply" in str(result.error)


def test_a_deck_nested_to_any_depth_is_a_fault_of_its_hand():
    line = json.dumps(LINES[0] | {"deck": ["@"] * 52})
    for depth in range(800, 1000):
        [result] = history.replay_text(line.replace('"@"', "[" * depth + "]" * depth, 1))
        assert result.error
