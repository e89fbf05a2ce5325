import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.npm import project


@pytest.fixture(scope="session")
def build(missing):
    """Builds a folder of the checkout with Vite, against the packed package."""
    if not shutil.which("npm"):
        missing("Node is not installed, so the npm package cannot be tested")
    return project.build


@pytest.fixture(scope="session")
def game(build):
    """The address of `game/`: a page that draws nothing, with the package as `cardtable`."""
    with project.served(build("tests/npm/game")) as address:
        yield address


@pytest.fixture(scope="session")
def example_folder(build):
    """Vite's build of `examples/babylon`."""
    return build("examples/babylon", "examples/scenes")


@pytest.fixture(scope="session")
def example(example_folder):
    """The address of the page that `make scene` serves."""
    with project.served(example_folder) as address:
        yield address


@pytest.fixture
def start_relay():
    """Starts `cardtable relay`, and returns its process, whose `url` is its address."""
    with ExitStack() as stack:

        def start(port=0):
            command = [sys.executable, "-m", "cardtable", "relay", "--port", str(port)]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            relay = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(relay.kill)
            relay.url = relay.stdout.readline().split()[-1]
            return relay

        yield start
