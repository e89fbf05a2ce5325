"""The bot worker: a process of its own, so that thinking never delays the event loop.

Questions and answers are pickles, each after its length, on the worker's standard input and output.
The worker ends when that input does, so it cannot outlive a room that was killed.
"""

import asyncio
import logging
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from cardtable.bots import bot
from cardtable.core.hand import View

RULE_OF_THUMB = "casual"

log = logging.getLogger(__name__)


class Thinker:
    """Asks the worker. If it is late or dead, the rule of thumb moves and a new worker starts."""

    def __init__(self, deadline: float = 3) -> None:
        self._deadline = deadline
        self._worker: Process | None = None
        self._turn = asyncio.Lock()

    async def choose(self, level: str, view: View) -> str:
        async with self._turn:
            try:
                async with asyncio.timeout(self._deadline):
                    return await self._ask(level, view)
            except (OSError, EOFError) as error:
                log.warning("the bot worker gave no answer (%r), and will be restarted", error)
                await self.close()
        return str(bot(RULE_OF_THUMB).choose(view))

    async def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()

    async def _ask(self, level: str, view: View) -> str:
        if self._worker is None or self._worker.returncode is not None:
            # -P keeps the host's current folder off the worker's import path.
            command = (sys.executable, "-P", "-m", __name__)
            self._worker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        questions, answers = self._worker.stdin, self._worker.stdout
        assert questions
        assert answers
        questions.write(_framed((level, view)))
        size = int.from_bytes(await answers.readexactly(4))
        return str(pickle.loads(await answers.readexactly(size)))


def _framed(value: object) -> bytes:
    body = pickle.dumps(value)
    return len(body).to_bytes(4) + body


def _work() -> None:
    # Ctrl-C reaches the whole process group, and it is the room that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while size := questions.read(4):
        level, view = pickle.loads(questions.read(int.from_bytes(size)))
        answers.write(_framed(str(bot(level).choose(view))))
        answers.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _work()
