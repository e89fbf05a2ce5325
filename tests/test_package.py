"""What `import cardtable` gives, and what it leaves unloaded."""

import subprocess
import sys
from pathlib import Path

import cardtable

ROOM = {f"cardtable.{layer}" for layer in ("cli", "server", "store", "table")}
ROOM_NEEDS = {"asyncio", "click", "rich", "sqlite3", "starlette", "uvicorn"}


def test_importing_the_library_loads_none_of_the_server():
    program = "import sys, cardtable; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "cardtable.games" in loaded
    assert not loaded & (ROOM | ROOM_NEEDS)


def test_every_public_name_is_documented():
    manual = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
    for name in cardtable.__all__:
        assert getattr(cardtable, name).__doc__
        assert f"`{name}" in manual
