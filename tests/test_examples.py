"""The example programs explain a wrong call, and stop without a traceback."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.room import until

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("first_bot.py", "Give the table's link"),
        ("first_bot.py friday", "not a table's link"),
        ("lockstep_peers.py many", "invalid int value: 'many'"),
        ("lockstep_peers.py 2 friday", "friday"),
    ],
)
def test_a_wrong_call_gets_its_cause_and_no_traceback(call, cause):
    program, *arguments = call.split()
    command = [sys.executable, EXAMPLES / program, *arguments]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


def test_ctrl_c_takes_the_first_bot_from_its_seat(server):
    table = server.table()
    command = [sys.executable, EXAMPLES / "first_bot.py", table.link]
    bot = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    try:
        until(lambda: table.view()["seats"][0], seconds=60)
        table.start(fill="casual")
        until(lambda: table.view()["hand"])
        bot.send_signal(signal.SIGINT)
        assert bot.communicate(timeout=30)[1] == "The bot has left the table.\n"
    finally:
        bot.kill()
