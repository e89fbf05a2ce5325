"""`cardtable replay`."""

import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cardtable.cli import main
from tests.history.hands import DEAL, TO_SHOWDOWN, WALK, phh


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.phh").write_text(text)
        return CliRunner().invoke(main, ["replay", *words], catch_exceptions=False)

    return run


def test_json_has_a_line_a_hand_and_goes_on_after_a_bad_hand_or_file(run):
    files = {"a": phh(f"{DEAL}, p1 f"), "b": "", "c": phh(WALK, finishing_stacks=[1, 2, 3])}
    result = run("a.phh", "b.phh", "lost.phh", "c.phh", "--json", **files)
    *bad, good = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert [(line["file"], line["hand"], line["error"]["action"]) for line in bad] == [
        ("a.phh", 1, 3),
        ("b.phh", 1, None),
        ("lost.phh", 1, None),
    ]
    stacks = {"finishingStacks": [99, 101, 100], "recordedStacks": [1, 2, 3]}
    assert good == {"file": "c.phh", "hand": 1, "net": [-1, 1, 0]} | stacks


def test_json_gives_the_net_of_unknown_stacks_and_the_files_names(run):
    text = phh(WALK, starting_stacks="[inf, inf, 5.5]", players=["سارا", 'B"', ""])
    line = json.loads(run("a.phh", "--json", a=text).stdout)
    assert (line["net"], line["names"]) == ([-1, 1, 0], ["سارا", 'B"', "p3"])


def test_json_keeps_decimals_exact_and_gives_an_unknown_stack_as_null(run):
    result = run("a.phh", "--json", a=phh(WALK, starting_stacks="[12345678901234567.89, inf, 5]"))
    assert '"finishingStacks": [12345678901234566.89, null, 5.00]' in result.stdout
    assert result.exit_code == 0


def test_one_hand_is_a_story_in_which_names_cannot_steer_the_terminal(run):
    hand = phh(f"{TO_SHOWDOWN}, p1 sm -, p2 sm", players='["Ann", "Bo", "\\u001b[2J"]')
    result = run("a.phh", a=hand)
    assert "Flop: 2c 7d 9h" in result.stdout
    assert "Ann wins 4" in result.stdout
    assert "\ufffd[2J folds" in result.stdout


def test_many_hands_are_a_summary_and_an_error_gives_file_hand_action_and_reason(run):
    result = run(".", a=phh(WALK), b=phh(f"{DEAL}, p1 f"))
    assert result.stdout.startswith("2 hands: 1 replayed, 1 with errors")
    assert result.stderr == "./b.phh, hand 1, action 3: 'p1 f': it is p3's turn\n"


def test_a_file_that_cannot_be_read_is_no_hand(run):
    none = run("nope.phh", "nope2.phh")
    assert (none.exit_code, none.stdout) == (1, "")
    assert none.stderr.startswith("nope.phh: cannot read it")
    one = run("a.phh", "nope.phh", a=phh(WALK))
    assert (one.exit_code, one.stdout) == (1, run("a.phh").stdout)
    two = run("a.phh", "nope.phh", "a.phh")
    assert two.exit_code == 1
    assert two.stdout.startswith("2 hands: 2 replayed, 0 with errors")
    assert "Files not read, in whole or in part: 1" in two.stdout


def test_broken_text_above_the_first_hand_is_no_hand(run, tmp_path):
    (tmp_path / "a.phhs").write_text(f"oops\n[1]\n{phh(WALK)}\n[2]\n{phh(WALK)}")
    result = run("a.phhs")
    assert (result.exit_code, result.stderr[:8]) == (1, "a.phhs: ")
    assert result.stdout.startswith("2 hands: 2 replayed, 0 with errors")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_an_unknown_game_points_to_plugins(run, flags):
    line = {"format": "cardtable-hand", "version": 1, "game": "rummy", "options": {}}
    result = run("a.phh", *flags, a=json.dumps(line | {"deck": "", "actions": []}))
    assert "unknown game 'rummy'" in result.output
    assert "--plugin FILE" in result.output


def test_lenient_says_on_standard_error_what_it_forgave(run):
    result = run("a.phh", "--json", "--lenient", a=phh(f"{DEAL}, p1 f"))
    assert json.loads(result.stdout)["finishingStacks"] == [99, 101, 100]
    assert "forgiven action 3" in result.stderr


def test_an_empty_folder_is_a_fault_and_no_file_a_wrong_call(run):
    assert "has no hand history" in run(".").stderr
    assert (run(".").exit_code, run().exit_code) == (1, 2)


def test_progress_goes_to_a_terminal_and_not_among_the_results(tmp_path):
    (tmp_path / "a.phh").write_text(phh(WALK))
    code = (
        "import sys; from cardtable.cli import main; "
        "sys.modules['cardtable.cli.histories']._PROGRESS_SECONDS = 0; main()"
    )
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", code, "replay", "--json", tmp_path]
    lines = subprocess.check_output(command, stderr=terminal)
    os.close(terminal)
    assert b"hands so far" in os.read(screen, 1000)
    os.close(screen)
    assert json.loads(lines)["hand"] == 1
