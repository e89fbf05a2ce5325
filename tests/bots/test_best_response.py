"""Local Best Response finds the holes in a bot that has them."""

import pytest

from cardtable.bots.arena.lineup import line_up
from cardtable.bots.arena.run import run


def test_it_bets_for_value_against_a_caller():
    report = run(line_up("holdem", ["best-response", "always-call"], seed="1"), 15, 1, print)
    assert report.bots[0].forfeits == 0
    assert report.bots[0].mean > report.bots[0].half_width


def test_it_plays_only_heads_up_holdem():
    with pytest.raises(ValueError, match="heads-up against another bot"):
        line_up("holdem", ["best-response", "casual"], seed="1", players=3)


def test_the_stack_bounds_what_a_hand_can_win():
    lineups = (line_up("holdem", ["all-in", "casual"], seed="1", stack=each) for each in (2, 200))
    short, deep = (run(lineup, 100, 1, print).bots[0].half_width for lineup in lineups)
    assert 10 * short < deep


def test_a_rivals_error_is_not_laid_at_its_door(tmp_path, monkeypatch):
    (tmp_path / "broken.py").write_text("class Bot:\n    def choose(self, view): 1 / 0\n")
    monkeypatch.chdir(tmp_path)
    report = run(line_up("holdem", ["best-response", "broken:Bot"], seed="1"), 2, 1, print)
    assert [bool(each.forfeits) for each in report.bots] == [False, True]
