"""A process of its own for slow work, so that it never delays the event loop.

Calls and answers are pickles, each after its length, on the worker's standard input and output.
The worker ends when that input does, so it cannot outlive a room that was killed.
"""

import asyncio
import logging
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

# Were a worker killed for being slow to start, then on a busy machine none ever would.
START_SECONDS = 20

log = logging.getLogger(__name__)


class NoAnswer(Exception):
    """The worker was busy, late or dead. One that is stuck or dead is replaced."""


class JobProcess:
    """Runs one call at a time. Its process starts with the first."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._job: asyncio.Task[object] | None = None

    async def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a module's function there. A `ValueError` that it raises is raised here.

        The call waits until the deadline for its turn, and as long again for its answer.
        """
        question = _framed((function, args, kwargs))
        try:
            async with asyncio.timeout(self._deadline):
                await self._turn.acquire()
        except TimeoutError:
            raise NoAnswer from None
        # It outlives a caller who gives up, or its answer would be taken for the next call's.
        job = self._job = asyncio.create_task(self._answer(question))
        job.add_done_callback(lambda _: self._turn.release())
        await asyncio.wait([job], timeout=self._deadline)
        answer = job.result() if job.done() and not job.cancelled() else NoAnswer()
        if isinstance(answer, (ValueError, NoAnswer)):
            raise answer
        return cast("T", answer)

    async def close(self) -> None:
        if self._job:
            self._job.cancel()
            await asyncio.wait([self._job])
        await self._kill()

    async def _answer(self, question: bytes) -> object:
        try:
            async with asyncio.timeout(self._deadline + (0 if self._process else START_SECONDS)):
                return await self._ask(question)
        except (OSError, EOFError) as error:
            log.warning("a worker gave no answer (%r), and will be restarted", error)
            await self._kill()
            return NoAnswer()

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _ask(self, question: bytes) -> object:
        if self._process is None or self._process.returncode is not None:
            # -P keeps the host's current folder off the worker's import path.
            command = (sys.executable, "-P", "-m", __name__)
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        questions, answers = self._process.stdin, self._process.stdout
        assert questions
        assert answers
        if self._process.returncode is not None or questions.is_closing():
            raise EOFError
        questions.write(question)
        size = int.from_bytes(await answers.readexactly(4))
        return pickle.loads(await answers.readexactly(size))


def _framed(value: object) -> bytes:
    body = pickle.dumps(value)
    return len(body).to_bytes(4) + body


def _work() -> None:
    # Ctrl-C reaches the whole process group, and it is the room that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while size := questions.read(4):
        function, args, kwargs = pickle.loads(questions.read(int.from_bytes(size)))
        try:
            answer = function(*args, **kwargs)
        except ValueError as error:
            answer = ValueError(str(error))
        answers.write(_framed(answer))
        answers.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _work()
