"""`make run` finds a Python that is new enough, or says how to get one.

The Pythons here are shell scripts, so that nothing is installed. Each runs the real Python under
another version number, and makes a .venv whose pip only notes that it was called.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
STAND_IN = """#!/bin/sh
case $1 in
--version) echo "Python 3.{minor}.6" ;;
-c) exec "{real}" -Sc "import sys; sys.version_info = 3, {minor}; sys._base_executable = '$0'; $2"
    ;;
-m) rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; touch .venv/pyvenv.cfg
    printf '#!/bin/sh\\necho pip on 3.{minor}' > .venv/bin/pip
    printf '#!/bin/sh\\necho serving on 3.{minor}' > .venv/bin/cardtable
    chmod +x .venv/bin/* ;;
esac
"""


class Machine:
    """A checkout, and a PATH with no Python on it."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "bin"
        self.path.mkdir()
        for tool in ("make", "sh", "cat", "chmod", "cp", "mkdir", "rm", "touch"):
            (self.path / tool).symlink_to(shutil.which(tool))
        shutil.copytree(ROOT / ".ci", folder / ".ci")
        for file in ("Makefile", "pyproject.toml"):
            shutil.copy2(ROOT / file, folder)

    def install(self, name, minor):
        python = self.path / name
        python.write_text(STAND_IN.format(real=sys.executable, minor=minor))
        python.chmod(0o755)
        return python

    def make(self, *arguments):
        place = {"cwd": self.folder, "env": {"PATH": str(self.path)}}
        return subprocess.run(["make", "-s", *arguments], capture_output=True, text=True, **place)


@pytest.fixture
def machine(tmp_path, missing):
    if not shutil.which("make"):
        missing("make is not installed")
    return Machine(tmp_path)


@pytest.mark.parametrize("goal", ["run", "test"])
def test_an_old_python_is_refused_before_anything_is_made(machine, goal):
    machine.install("python3", 9)
    made = machine.make(goal)
    assert made.returncode
    assert "needs Python 3.11 or newer, but python3 is Python 3.9.6" in made.stderr
    assert not (machine.folder / ".venv").exists()


def test_a_missing_python_is_named(machine):
    assert "python3 was not found" in machine.make("run").stderr


def test_a_new_python_beside_an_old_one_is_found_and_installs_once(machine):
    machine.install("python3", 9)
    machine.install("python3.12", 12)
    assert machine.make("run").stdout == "pip on 3.12\nserving on 3.12\n"
    assert machine.make("run").stdout == "serving on 3.12\n"


def test_a_named_python_is_the_only_one_tried(machine):
    machine.install("python3", 12)
    old, new = machine.install("old", 10), machine.install("new", 11)
    assert "old is Python 3.10.6" in machine.make("run", f"PYTHON={old}").stderr
    assert machine.make("run", f"PYTHON={new}").stdout.endswith("serving on 3.11\n")


def test_a_venv_that_an_old_python_left_is_replaced(machine):
    subprocess.run([machine.install("python3", 9), "-m", "venv"], cwd=machine.folder, check=True)
    (machine.folder / ".venv" / "run.stamp").touch()
    machine.install("python3", 13)
    assert machine.make("run").stdout.endswith("pip on 3.13\nserving on 3.13\n")
