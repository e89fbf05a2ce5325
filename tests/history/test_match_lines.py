"""Hands of the games for points, written as JSON lines and replayed."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardtable import history
from cardtable.cli import main
from cardtable.history.page_replays import replays

ROOT = Path(__file__).parents[2]
WORKED = [w for w in json.loads((ROOT / "tests/data/games.json").read_bytes()) if "payoffs" in w]
PASUR = next(worked for worked in WORKED if worked["game"] == "pasur")


def text_of(worked, **more):
    parts = (worked[key] for key in ("game", "options", "deck", "actions"))
    return history.match_text(*parts, **more)


GOOD = text_of(PASUR, names=["مینا", "Ada\x1b"], payoffs=[16, 4], hand=3)


def changed(**fields):
    return json.dumps(json.loads(GOOD) | fields) + "\n"


def run(*words):
    return CliRunner().invoke(main, ["replay", *map(str, words)])


def test_every_worked_hand_is_one_line_and_replays_to_its_payoffs():
    text = "".join(map(text_of, WORKED))
    results = list(history.replay_text(text))
    assert text.count("\n") == len(WORKED)
    assert [list(result.payoffs) for result in results] == [w["payoffs"] for w in WORKED]
    assert all(len(list(history.story(result))) > 5 for result in results)


def test_poker_is_not_written_this_way():
    with pytest.raises(ValueError, match="PHH"):
        text_of(PASUR | {"game": "holdem"})


@pytest.mark.parametrize(
    ("line", "words", "action"),
    [
        (changed(version=2, actions=7), "version 2 of the format", None),
        (changed(version="1"), "version must be", None),
        (changed(format="other"), "not a hand of ours", None),
        (changed(game="rummy"), "unknown game 'rummy'", None),
        (changed(game="holdem"), "PHH", None),
        (changed(options={"deck": 1}), "no option 'deck'", None),
        (changed(options=[]), "options", None),
        (changed(deck="As Kd"), "deck has 2 cards", None),
        (changed(deck=None), "deck must be", None),
        (changed(names=["Ada"]), "names must have", None),
        (changed(actions=PASUR["actions"][:5]), "stop before", None),
        (changed(actions=["play Js"]), "'play Js': Js can capture", 0),
        (changed(actions=[PASUR["actions"][0], 7]), "not an action", 1),
        (changed(actions=[*PASUR["actions"], "play 2c"]), "the hand is over", 48),
        (changed(note="x" * 100_000), "too long", None),
        (GOOD[:200] + "\n", "broken JSON", None),
        ('{"a": ' + "[" * 50_000 + "\n", "broken JSON", None),
        ('{\n  "game": "pasur"\n', "broken JSON", None),
        ("{\n", "broken JSON", None),
        ("[1]\n", "one JSON object a line", None),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_line_is_a_named_fault_and_the_next_is_still_played(line, words, action):
    bad, good = history.replay_text(line + GOOD, name="a.jsonl")
    assert words in str(bad.error)
    assert bad.error.action == action
    assert (good.hand, good.payoffs) == (2, (16, 4))


def test_a_json_list_of_hands_is_one_fault_that_says_what_to_do():
    [result] = history.replay_text(json.dumps([json.loads(GOOD)] * 2, indent=2))
    assert "each hand on its own line" in str(result.error)


def test_blank_lines_joined_files_and_formatted_json_are_read():
    spread = json.dumps(json.loads(GOOD), indent=2) + "\n"
    results = history.replay_text(f"\n{spread}\n\ufeff{GOOD}  \n{spread}{spread}")
    assert [(r.hand, r.payoffs) for r in results] == [(n, (16, 4)) for n in (1, 2, 3, 4)]


def test_the_command_computes_payoffs_and_reports_those_that_differ(tmp_path):
    (file := tmp_path / "a.jsonl").write_text(changed(payoffs=[20, 0]) + "oops\n" + GOOD)
    result = run(file, "--json")
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert (first["payoffs"], first["recordedPayoffs"]) == ([16, 4], [20, 0])
    assert second["error"]["action"] is None
    assert result.exit_code == 1
    assert third == {"file": str(file), "hand": 3, "payoffs": [16, 4]}
    assert "2  Pasur, 2 players" in run(file).stdout


def test_one_hand_is_a_story_and_a_folders_other_jsonl_files_are_left_alone(tmp_path):
    (tmp_path / "a.jsonl").write_text(GOOD, "utf-16")
    (tmp_path / "log.jsonl").write_text('{"level": "info"}\n')
    result = run(tmp_path)
    assert result.exit_code == 0
    assert "  مینا plays Js\n  مینا takes 2c 3c 7s Td\n" in result.stdout
    assert result.stdout.endswith("Ada\ufffd   4\n")


def test_the_page_gets_every_card_and_the_count():
    shown, bad = replays((GOOD + "{}\n" + GOOD).encode(), "a.jsonl", 2)
    assert (shown["family"], shown["seats"][0]) == ("pasur", "مینا")
    assert [count.total for count in shown["view"]["count"]] == [16, 4]
    assert all(None not in event.cards for event in shown["events"])
    assert bad["hand"] == 2
    assert "format" in bad["error"]["message"]


WRITE_HEARTS = """
import runpy, sys, cardtable
from cardtable import games, history
games.add_game(runpy.run_path(sys.argv[1])["GAME"])
deck, actions = cardtable.shuffled_deck("hearts"), []
hand = cardtable.new_hand("hearts", deck=deck)
while hand.to_act is not None:
    actions.append(hand.legal_actions()[0])
    hand.apply(actions[-1])
print(history.match_text("hearts", {}, deck, actions, payoffs=hand.payoffs))
"""


def test_an_added_game_is_replayed_with_its_plugin(tmp_path):
    def python(*words):
        return subprocess.check_output([sys.executable, *words], text=True)

    plugin, file = ROOT / "examples/hearts.py", tmp_path / "a.jsonl"
    file.write_text(python("-c", WRITE_HEARTS, plugin))
    story = python("-m", "cardtable", "replay", "--plugin", plugin, file).splitlines()
    assert story[0] == "Hearts, 4 players"
    assert [int(line.split()[-1]) for line in story[-4:]] == json.loads(file.read_text())["payoffs"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"names": 5}, "names must"),
        ({"names": "ab"}, "names must"),
        ({"names": [1, 2]}, "names must"),
        ({"names": ["Ada"]}, "names must"),
        ({"names": []}, "names must"),
        ({"payoffs": 5}, "payoffs must"),
        ({"payoffs": [4, 16]}, "payoffs are"),
        ({"hand": "3"}, "hand must"),
        ({"options": None}, "options must"),
        ({"options": {"players": 4}}, "does not fit this deal"),
        ({"actions": PASUR["actions"][:5]}, "stop before"),
    ],
)
def test_parts_that_make_no_finished_hand_are_refused_with_the_cause(bad, cause):
    parts = {key: PASUR[key] for key in ("game", "options", "deck", "actions")}
    with pytest.raises(ValueError, match=cause):
        history.match_text(**parts | bad)
