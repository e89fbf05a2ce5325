"""Every hand of a file gets a result or an error, at a cost that is linear in the file."""

import sys
from pathlib import Path

import pytest

import cardtable
from cardtable.history import hand_text, replay, replay_text
from tests.history.hands import WALK, phh

INPUTS = Path(__file__).parents[2] / "data" / "inputs"
WON = (99, 101, 100)


def results(text, name="a.phhs"):
    return [result.finishing_stacks for result in replay_text(text, name=name)]


@pytest.mark.parametrize("name", ["quotes-in-a-name", "dotted-headers"])
def test_a_file_gives_all_three_hands(name):
    found = [(result.hand, result.finishing_stacks) for result in replay(INPUTS / f"{name}.phhs")]
    assert found == [(1, (10, 8)), (2, (10, 8)), (3, (10, 8))]


@pytest.mark.parametrize("name", ["a.phhs", "a.phh", ""])
@pytest.mark.parametrize(
    "header",
    ["[2.1]", "[1.b]", "[[hands]]", "[final]", "[hand 2]", "['a]'.b] # c", "[2", "\ufeff[2]", "[]"],
)
def test_a_hand_is_read_whatever_its_header(header, name):
    assert results(f"[1]\n{phh(WALK)}" + f"{header}\n{phh(WALK)}" * 2, name) == [WON] * 3


@pytest.mark.parametrize(
    "extra",
    [
        "# '''",
        '_a = \'"""\'',
        '_a = """\\"""\n[6]\n"""',
        f"_a = '''\n[6]\n{phh(WALK)}'''",
        "_a = [\n[1, 2],\n[3]\n]",
        "_a = [[1, 2],\n[3, 4]]",
    ],
)
def test_strings_comments_and_lists_neither_hide_a_header_nor_make_one(extra):
    assert results(f"[5]\n{extra}\n{phh(WALK)}[9]\n{phh(WALK)}[9.notes]\na = 1\n") == [WON] * 2


@pytest.mark.parametrize("count", [2, 1000])
def test_a_string_left_open_spoils_only_its_own_hand_whatever_the_numbers(count):
    assert results("[5]\na = '''\n" + f"[9]\n{phh(WALK)}" * count) == [None] + [WON] * count


def test_a_broken_hand_above_the_first_header_is_reported():
    assert results(f"{phh(WALK, variant=None)}[2]\n{phh(WALK)}") == [None, WON]


@pytest.mark.parametrize(
    "name", ["A'''", '"""', "'''\n[2]\n", "\\", "#'", "[1]", "'" + "a." * 70, "\u2028[3]", "سارا"]
)
def test_our_export_gives_back_any_name(name):
    options = {"stacks": [9, 9]}
    hand = cardtable.new_hand("holdem", **options)
    hand.apply("fold")
    text = hand_text(hand, options, names=[name, "B"])
    found = replay_text("".join(f"[{number}]\n{text}\n" for number in (5, 6, 7)))
    assert [(result.names, result.net) for result in found] == [((name, "B"), (1, -1))] * 3


def letters_handled(text):
    """The sizes of all the strings whose methods are called while `text` is replayed."""
    total = 0

    def count(frame, event, function):
        nonlocal total
        owner = getattr(function, "__self__", None)
        # Only these read the whole of their string.
        if event == "c_call" and type(owner) is str and function.__name__ in ("count", "rstrip"):
            total += len(owner)
        elif event == "call":
            total += sum(len(value) for key, value in frame.f_locals.items() if key == "text")

    sys.setprofile(count)
    try:
        results(text)
    finally:
        sys.setprofile(None)
    return total


@pytest.mark.parametrize(
    "make",
    [
        lambda size: "'''\n" + "[9]\n" * size,
        lambda size: '"""\n' + "[9]\nx\n" * size,
        lambda size: "[9]\n'''\n" * size,
        lambda size: "[1]\n" + "[a.b]\n" * size,
        lambda size: " " * size + "{\n" + "1\n" * size,
    ],
)
def test_twice_the_text_is_twice_the_work(make):
    assert 0 < letters_handled(make(1000)) < 2.2 * letters_handled(make(500))
