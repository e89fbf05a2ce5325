"""`cardtable arena`, with real processes and users' bots that go wrong in every way."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardtable
from cardtable.cli import main

HEARTS = Path(__file__).parents[2] / "examples" / "hearts.py"
MINE = """
import os, sys

class First:
    def choose(self, view):
        return view.legal[0]

class Folder:
    def choose(self, view):
        print("thinking")
        return "fold" if "fold" in view.legal else "check"

class Wrong:
    def choose(self, view):
        if view.street == "preflop":
            return "call" if view.to_call else "check"
        if view.street == "flop":
            raise KeyError(view.cards + view.board)
        return None if view.street == "turn" else "raise 999"

class Stuck:
    def choose(self, view):
        return sum(range(10**15))

class Quitter:
    def choose(self, view):
        os._exit(1)

class Unordered:
    def choose(self, view):
        return next(iter(set(map(str, view.legal))))

class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)


def arena(words):
    return CliRunner().invoke(main, ["arena", "--seed", "test", "--jobs", "1", *words.split()])


def report(words):
    """The JSON, less the times, which no seed fixes."""
    result = arena(f"{words} --json")
    assert result.exit_code == 0, result.output
    found = json.loads(result.stdout)
    for bot in found["bots"]:
        del bot["medianMs"]
    return found


def figures(words):
    return [(bot["mean"], bot["halfWidth"]) for bot in report(words)["bots"]]


@pytest.mark.parametrize(
    ("words", "even"),
    [
        ("holdem casual casual", 0),
        ("razz all-in all-in all-in", 0),
        ("hokm greedy greedy", 50),
        ("hokm greedy greedy --players 3", 100 / 3),
        ("hokm greedy greedy --matches", 50),
        ("pasur greedy greedy --players 4", 0),
        ("pasur greedy greedy --matches", 50),
    ],
)
def test_duplicate_deals_leave_no_luck_between_equal_bots(words, even):
    for found in figures(f"{words} --hands 8"):
        assert found == pytest.approx((even, 0))


def test_a_bot_that_always_folds_loses_its_blinds():
    assert figures("holdem mine:Folder always-raise --hands 10") == [(-75, 0), (75, 0)]


def test_the_lead_and_its_interval_are_over_decks():
    [(one, none), _] = figures("pasur casual random --hands 2")
    [(two, width), (other, _)] = figures("pasur casual random --hands 4")
    assert none is None
    assert two == -other > 0
    assert width == pytest.approx(12.706 * abs(two - one)) != 0


def test_the_number_of_jobs_changes_nothing_and_misdeals_are_made_up():
    words = "pasur casual random --hands 120"
    alone = report(words)
    assert (alone["decks"], alone["played"]) == (60, 120)
    assert report(f"{words} --jobs 2") == alone


def test_a_seed_fixes_the_results_of_a_bot_that_goes_by_the_order_of_a_set(monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    words = "pasur mine:Unordered greedy --hands 10"
    assert report(words) == report(words)
    assert "PYTHONHASHSEED" not in os.environ


def test_the_order_in_which_three_bots_are_named_favours_none():
    one = figures("pasur greedy casual random --hands 12")
    other = figures("pasur greedy random casual --hands 12")
    for first, second in zip(one, (other[0], other[2], other[1]), strict=True):
        assert first == pytest.approx(second)


def test_a_fault_that_repeats_is_listed_once_and_hides_no_other():
    bot = report("holdem mine:Wrong always-call --hands 2")["bots"][0]
    assert bot["forfeits"] == 6
    assert sum("answered None" in fault["why"] for fault in bot["faults"]) == 1


def test_faults_are_named_and_the_printed_lines_rebuild_the_view():
    result = arena("holdem mine:Wrong always-call --hands 2")
    name, *_, forfeits = result.stdout.splitlines()[2].split()
    assert (name, forfeits) == ("mine:Wrong", "6")
    lines, names = result.stderr.splitlines(), {"cardtable": cardtable}
    exec("\n".join(line.strip() for line in lines if line.startswith("  ")), names)
    seen = names["view"].cards + names["view"].board
    assert lines[0].startswith(f"mine:Wrong (seed test, hand 0, seat 0) raised KeyError: {seen}")
    assert "answered None" in lines[1]
    assert "answered 'raise 999'" in lines[2]


@pytest.mark.parametrize(("name", "kind"), [("Stuck", "hung"), ("Quitter", "crashed")])
def test_a_bot_that_keeps_stalling_is_benched_and_the_run_ends(name, kind):
    seconds = 0.05 if kind == "hung" else 10
    found = report(f"holdem mine:{name} all-in --hands 200 --move-seconds {seconds}")
    bot = found["bots"][0]
    assert (bot["benched"], bot["forfeits"], bot["mean"]) == (True, 200, -75)
    assert {fault["kind"] for fault in bot["faults"]} == {kind}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("bridge casual casual", "unknown game 'bridge'"),
        ("bridge casual random", "; or add your own with --plugin FILE"),
        ("hokm casual", "at least two bots"),
        ("hokm casual all-in", "no bot 'all-in' plays hokm: choose from random"),
        ("stud casual equity", "no bot 'equity' plays stud"),
        ("hokm casual random --players 5", "hokm is for 2 to 4 players, not 5"),
        ("hokm casual random greedy --players 4", "takes 2 or 4 bots, not 3"),
        ("holdem casual random --matches", "has no matches"),
        ("holdem casual random --hands 0", "--hands"),
        ("holdem casual random --seed=", "the seed is empty"),
        ("holdem casual random --move-seconds nan", "3600 seconds"),
        ("holdem casual mine.py:First", "without .py"),
        ("holdem casual nowhere:Bot", "No module named 'nowhere'"),
        ("holdem casual mine:Mute", "has no method choose(view)"),
    ],
)
def test_a_wrong_call_is_refused_before_any_play(words, message):
    result = arena(words)
    assert result.exit_code
    assert not result.stdout
    assert message in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="it needs a terminal and process groups")
def test_ctrl_c_on_a_terminal_prints_the_results_so_far_of_an_added_game():
    screen, terminal = os.openpty()
    words = ["hearts", "mine:First", "random", "--players", "4", "--jobs", "2", "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "cardtable", "arena", *words, "--hands=8000", "--plugin", HEARTS],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        start_new_session=True,
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"[1-9]%", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        found = json.loads(process.communicate(timeout=20)[0])
    os.close(screen)
    assert (process.returncode, found["interrupted"]) == (130, True)
    assert 0 < found["played"] < 8000
    assert found["bots"][0]["forfeits"] == 0
