"""Whole files: real hands, worked cases, and files as people save them."""

import tomllib
from decimal import Decimal
from pathlib import Path

import pytest

from cardtable.history import files, replay, replay_text
from cardtable.history.page_replays import replays
from cardtable.history.phh import toml_reader
from tests.history.hands import DEAL, TO_SHOWDOWN, WALK, phh

CASES = sorted((Path(__file__).parents[1] / "data" / "hands").glob("*.phh"))
WON = (99, 101, 100)


def many(*hands):
    return "".join(f"[{place}]\n{hand}\n" for place, hand in enumerate(hands, 1))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_each_case_gives_its_stacks_or_its_illegal_action(path):
    case = tomllib.loads(path.read_text())
    (result,) = replay(path)
    if "_illegal_action" in case:
        assert result.error.action == case["_illegal_action"]
    else:
        assert (result.error, result.finishing_stacks) == (None, tuple(case["finishing_stacks"]))


@pytest.mark.parametrize(("folder", "count"), [("pluribus", 4612), ("wsop", 57)])
def test_real_hands_end_with_their_recorded_stacks_but_for_half_chips(shared, folder, count):
    results = list(replay(shared / "hands" / folder))
    assert len(results) == count
    for result in results:
        assert result.error is None, result
        recorded = result.played.fields["finishing_stacks"]
        for ours, theirs in zip(result.finishing_stacks, recorded, strict=True):
            assert abs(ours - theirs) == theirs % 1


def test_famous_hands_end_as_pokerkit_ends_them(shared):
    from pokerkit import HandHistory

    results = list(replay(shared / "hands" / "famous"))
    assert len(results) == 5
    for result in results:
        *_, state = HandHistory.loads(Path(result.file).read_text())
        assert result.finishing_stacks == tuple(state.stacks)


@pytest.mark.parametrize("broken", ["min_bet = = 2\n", "note = '''open\n", "x = [\n"])
def test_broken_toml_spoils_only_its_own_hand(broken):
    results = list(replay_text(many(phh(WALK), broken, phh(WALK))))
    assert [(r.hand, r.finishing_stacks) for r in results] == [(1, WON), (2, None), (3, WON)]


def test_a_toml_error_gives_the_line_of_the_file_across_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_BLOCK", 128)
    (tmp_path / "a.phhs").write_text(many(*[phh(WALK)] * 9, "min_bet = = 2\n"))
    *good, bad = replay(tmp_path)
    assert [result.finishing_stacks for result in good] == [WON] * 9
    assert "line 74" in str(bad.error)


@pytest.mark.parametrize(
    ("plain", "pasted", "cause"),
    [(" ", "\xa0", "no-break"), ("'", "’", "curly"), ("\n", "\x1b[0m\n", "colour codes")],
)
def test_text_that_was_spoilt_by_pasting_is_refused_with_the_cause(plain, pasted, cause):
    (result,) = replay_text(phh(WALK).replace(plain, pasted))
    assert cause in str(result.error)


def test_a_header_within_a_string_or_a_users_own_table_starts_no_hand():
    (result,) = replay_text(phh(WALK, _note="'''\n[7]\n'''") + "[_mine]\nx = 1\n", name="a.phh")
    assert result.finishing_stacks == WON


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = many(phh(WALK, players=["Zoë", "b", "c"]), phh(WALK))
    (tmp_path / "A.PHHS").write_text(text, encoding, newline=newline)
    first, second = replay(tmp_path)
    assert (first.played.names()[0], second.finishing_stacks) == ("Zoë", WON)


@pytest.mark.parametrize(
    "line",
    [
        "a = 1.50",
        "a = [1, 'x', [true]]",
        "a = 'é #'",
        "a = 01",
        "a = null",
        "a = 1e2",
        "a = 1 # c",
        "a = 'x' 'y'",
        "a = 1\na = 2",
        "a = {'b': 1}",
        "a = ''''x'''",
        "é = 1",
        "a = 'b\\n'",
    ],
)
def test_the_short_cut_reads_only_what_tomllib_reads_the_same(line):
    try:
        expected = tomllib.loads(line, parse_float=Decimal)
    except tomllib.TOMLDecodeError:
        expected = None
    assert repr(toml_reader._plain_fields(line)) in ("None", repr(expected))


def test_too_large_a_file_or_hand_is_refused_with_the_limit(tmp_path):
    with (tmp_path / "a.phhs").open("wb") as file:
        file.truncate(files.MOST_FILE_BYTES + 1)
    (tmp_path / "b.phhs").write_text(many(phh(WALK) + "# pad\n" * 100_000, phh(WALK)))
    huge, long, good = replay(tmp_path)
    assert "1,024 MB" in str(huge.error)
    assert "100,000 characters" in str(long.error)
    assert good.finishing_stacks == WON


def test_the_page_gets_each_hands_events_and_view_or_its_error():
    cash = phh(f"{TO_SHOWDOWN}, p1 sm -, p2 sm", starting_stacks="[inf, 9.50, 20]")
    shown, bad = replays(many(cash, phh(f"{DEAL}, p1 f"), phh(WALK)).encode(), "a.phhs", 2)
    assert (shown["chip"], shown["unknownStacks"]) == (0.01, (0,))
    assert shown["view"]["payoffs"] == (200, -200, 0)
    dealt = [event.cards for event in shown["events"] if event.type == "deal"]
    assert str(dealt) == "[(As, Ah), (Ks, Kh), (Qs, Qh)]"
    assert (bad["hand"], bad["error"]["action"]) == (2, 3)
    assert "zip" in replays(b"PK\x03\x04", "a.phh", 1)[0]["error"]["message"]
