"""`cardtable stats` and `cardtable convert`."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from cardtable.cli import main
from tests.history.rooms.logs import BLINDS, WALK, stars

# On the turn, B's aces beat C's kings on 42 of 44 rivers. One of the other two comes.
OUTDRAWN = (
    f"{BLINDS}; C: raises 10 to 20; A: folds; B: raises 20 to 40; C: calls 20; "
    "*** FLOP *** [2c 7d 9h]; B: checks; C: checks; *** TURN *** [2c 7d 9h] [3s]; B: bets 60; "
    "C: calls 60; *** RIVER *** [2c 7d 9h 3s] [Kc]; B: shows [As Ah]; C: shows [Ks Kh]; "
    "C collected 200 from pot"
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(stars(WALK) + stars(OUTDRAWN, summary="Total pot 205 | Rake 5"))
    return lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)


def rows(result, *keys):
    return [tuple(map(json.loads(line).get, keys)) for line in result.stdout.splitlines()]


def test_each_players_figures_are_after_rake(run):
    assert rows(
        run("stats", "a.txt", "--json"), "name", "hands", "net", "bb100", "vpip", "pfr", "threeBet"
    ) == [
        ("C", 2, 100, 500, 0.5, 0.5, None),
        ("A", 2, -10, -50, 0, 0, 0),
        ("B", 2, -95, -475, 1, 1, 1),
    ]
    assert run("stats", "a.txt").stdout.splitlines()[1].split()[:5] == [
        "C",
        "2",
        "+100",
        "+500.0",
        "50%",
    ]


def test_positions_get_lines_of_their_own(run):
    result = run("stats", "a.txt", "--json", "--by-position")
    assert rows(result, "position") == [("button",), ("small blind",), ("big blind",)]


def test_the_graph_has_the_all_in_at_its_expectation(run):
    assert run("stats", "a.txt", "--player", "B", "--svg", "b.svg").exit_code == 0
    texts = list(ElementTree.parse("b.svg").getroot().itertext())
    assert "Winnings: -95.00" in texts
    assert f"All-ins at their expectation: {205 * 42 / 44 - 95:+.2f}" in texts


def test_an_unknown_player_or_a_file_with_no_hands_is_told(run):
    assert "there are A, B, C" in run("stats", "a.txt", "--player", "D").stderr
    assert (result := run("stats", "lost.txt")).exit_code == 1
    assert "cannot read it" in result.stderr


@pytest.mark.parametrize("form", ["pokerstars", "ohh"])
def test_converted_hands_give_the_same_figures(run, form):
    assert run("convert", "a.txt", "--to", form, "--output", "b").exit_code == 0
    assert run("stats", "b", "--json").stdout == run("stats", "a.txt", "--json").stdout


def test_convert_goes_on_after_a_bad_file_and_never_writes_over_its_input(run, tmp_path):
    result = run("convert", "lost.txt", "a.txt", "--to", "phh")
    assert (result.exit_code, result.stdout.count("variant = ")) == (1, 2)
    assert run("convert", "a.txt", "--to", "phh", "--output", "a.txt").exit_code == 2
    assert run("convert", "lost.txt", "--to", "phh", "--output", "a.txt").exit_code == 1
    assert (tmp_path / "a.txt").read_text().count("PokerStars Hand") == 2
