"""`cardtable plan` and `cardtable deal`, and the examples that they read."""

import json
import runpy
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
from click.testing import CliRunner

from cardtable import build_layout, shuffled_deck
from cardtable.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
HOLDEM = EXAMPLES / "scenes" / "holdem.json"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def scene(tmp_path):
    def save(name="poker", **components):
        file = tmp_path / "scene.json"
        file.write_text(json.dumps({"name": name, "entities": {"A": {"components": components}}}))
        return file

    return save


@pytest.mark.parametrize(
    ("game", "counts"), [("holdem", (2, 5, 3)), ("omaha", (4, 5, 5)), ("stud", (7, 0, 3))]
)
def test_each_example_scene_plans_without_jitter_and_deals_into_its_plan(game, counts):
    file = EXAMPLES / "scenes" / f"{game}.json"
    planned, dealt = run("plan", file, "--json"), run("deal", file, "--json")
    plan = json.loads(planned.stdout)
    assert plan == json.loads(msgspec.json.encode(build_layout(*counts, jitter=False)))
    cards = [card for group in json.loads(dealt.stdout).values() for card in group]
    deck = list(map(str, shuffled_deck("table-7", 0)))
    assert [cards[index] for index in plan["dealOrder"]] == deck[: len(cards)]
    assert planned.stderr == dealt.stderr == ""


def test_the_ten_line_example_plans_and_deals(capsys):
    runpy.run_path(str(EXAMPLES / "plan_and_deal.py"))
    assert capsys.readouterr().out.splitlines() == [
        "The first card lands at Point(x=-0.75, y=0.0, z=-4.5)",
        "You hold 3_of_clubs 5_of_hearts",
    ]


def test_the_tables_are_readable():
    def rows(*arguments):
        return [" ".join(line.split()) for line in run(*arguments).stdout.splitlines()]

    assert "river 2 9 -3.00 0.00 0" in rows("plan", HOLDEM)
    assert {"player 2 5d Jh", "npc1 0 3c 5h"} <= set(rows("deal", HOLDEM, "--seat", 2))


def test_flags_override_the_scene_even_with_0_or_nothing(scene):
    file = scene(DeckDealer={"roomCode": "other", "handNumber": 3, "mySeat": 1})
    result = run("deal", file, "--room", "table-7", "--hand", 0, "--seat", 0, "--json")
    assert json.loads(result.stdout)["player"] == ["3c", "5h"]
    assert len({run("deal", file, "--room", "", "--json").stdout for _ in range(2)}) == 2


def test_a_name_is_never_markup(scene, tmp_path):
    file = scene("[/bold] :smile: <b>&\x1b[2J\ud800", PokerSeating={})
    result = run("plan", file, "--svg", tmp_path / "a.svg")
    assert result.stdout.startswith("[/bold] :smile: <b>&\\u001b[2J")
    assert "<b>&" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())


def test_warnings_go_to_standard_error(scene):
    result = run("plan", scene(PokerSeating={}, MeshPrimitive={}), "--json")
    assert len(json.loads(result.stdout)["allCards"]) == 13
    assert 'unknown component "MeshPrimitive"' in result.stderr


def test_a_fault_in_the_input_is_exit_1_and_loses_nothing(scene, tmp_path):
    def refusal(*arguments):
        result = run(*arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr

    assert "gone.json: cannot read it" in refusal("plan", tmp_path / "gone.json")
    assert "no active entity has a PokerSeating" in refusal("plan", scene(DeckDealer={}))
    assert "no active entity has a DeckDealer" in refusal("deal", file := scene(PokerSeating={}))
    assert "is the scene itself" in refusal("plan", file, "--svg", file)
    assert "cannot write it" in refusal("plan", file, "--svg", tmp_path / "no" / "a.svg")
    assert "--seat 4 is not occupied" in refusal("deal", HOLDEM, "--seat", 4)


@pytest.mark.parametrize("name", ["--json", "-"])
def test_a_forgotten_picture_name_writes_no_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("plan", HOLDEM, "--svg", name)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "--svg needs a file's name" in result.stderr


def test_a_wrong_call_is_exit_2():
    assert run("deal", HOLDEM, "--hand", -1).exit_code == run("plan").exit_code == 2
