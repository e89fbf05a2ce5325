"""What `import cardtable` gives, and what it leaves unloaded."""

import subprocess
import sys
from pathlib import Path

import pytest

import cardtable
from cardtable import history, rl, scene

ROOM = {f"cardtable.{layer}" for layer in ("cli", "server", "store", "table")}
ROOM_NEEDS = {"asyncio", "click", "rich", "sqlite3", "starlette", "uvicorn"}


def test_importing_the_library_loads_none_of_the_server():
    program = "import sys, cardtable; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "cardtable.games" in loaded
    assert not loaded & (ROOM | ROOM_NEEDS)


def test_neither_the_library_nor_the_room_loads_the_extra_fast():
    modules = "cardtable, cardtable.cli.run_room, cardtable.server.process.run"
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "cardtable.server.routes.odds" in loaded
    assert not loaded & {"numba", "numpy"}


def test_every_public_name_is_documented():
    manual = (Path(__file__).parents[1] / "docs/library/library.md").read_text(encoding="utf-8")
    for name in cardtable.__all__:
        assert getattr(cardtable, name).__doc__
        assert f"`{name}" in manual


def folded():
    hand = cardtable.new_hand("holdem", stacks=[9, 9], blinds=(1, 2))
    hand.apply("fold")
    return hand


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: cardtable.Action(6), "text must"),
        (lambda: cardtable.seen_by(["deal"], 0), "events must"),
        (lambda: cardtable.resolve_flip_indices(cardtable.build_layout(), "river"), "groups must"),
        (lambda: history.replay(["a.phh"]), "path must"),
        (lambda: history.replay_text(b"variant"), "text must"),
        (lambda: history.replay_text("", name=Path("a.phh")), "name must"),
        (lambda: list(history.story(history.replay_text(""))), "result must"),
        (lambda: history.hand_text(folded().view(0), {}), "hand must"),
        (lambda: history.hand_text(folded(), None), "options must"),
        (lambda: history.hand_text(folded(), {}, names=2), "names must"),
        (lambda: history.hand_text(folded(), {}, fields=["event"]), "fields must"),
        (lambda: history.match_text("pasur", {}, [], "play 2c"), "actions must"),
        (lambda: scene.collect_seating_layout("scene.json"), "world must"),
        (lambda: rl.env(["hokm"]), "no environment for"),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_value_error_that_names_it(call, named):
    with pytest.raises(ValueError, match=named):
        call()
