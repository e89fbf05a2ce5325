"""A user's bot, in a process of its own: nothing that it does can stop or stall the arena."""

import os
import random
import sys
import traceback
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, Literal

from cardtable.bots.arena.lineup import Lineup
from cardtable.bots.arena.processes import Child
from cardtable.core.hand import View

Kind = Literal["raised", "hung", "crashed", "illegal"]

_START_SECONDS = 30


class Forfeit(Exception):
    """A bot gave no move that can be played."""

    def __init__(self, kind: Kind, why: str) -> None:
        super().__init__(kind, why)
        self.kind = kind
        self.why = why


class UserBot:
    """Runs one `module:Class` for all its seats, and restarts it after a hang or a crash."""

    def __init__(self, name: str, lineup: Lineup) -> None:
        self._name = name
        self._lineup = lineup
        self._child: Child | None = None

    def start(self) -> Child:
        """Import the bot and make one, or raise `Forfeit`."""
        if self._child is None:
            self._child = Child(_serve, self._name, self._lineup)
            try:
                self._ask(self._child, None, _START_SECONDS)
            except Forfeit as forfeit:
                self.stop()
                raise Forfeit("crashed", forfeit.why) from None
        return self._child

    def choose(self, view: View, sitting: int, seed: int) -> str:
        """Return the bot's move, or raise `Forfeit`. Each seat gets a new bot in each sitting."""
        return self._ask(self.start(), (view, sitting, seed), self._lineup.move_seconds)

    def stop(self) -> None:
        if self._child:
            self._child.stop()
            self._child = None

    def _ask(self, child: Child, question: object, seconds: float) -> str:
        try:
            if question:
                child.pipe.send(question)
            if not child.pipe.poll(seconds):
                self.stop()
                raise Forfeit("hung", f"gave no answer in {seconds:g} s")
            answer: str | Forfeit = child.pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise Forfeit("crashed", "ended its process") from None
        if isinstance(answer, Forfeit):
            raise answer
        return answer


def raised(error: BaseException) -> Forfeit:
    """The forfeit for an exception, with the line that raised it."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    ours = frame.filename == __file__ or frame.filename.startswith("<frozen")
    place = "" if ours else f" ({os.path.basename(frame.filename)}, line {frame.lineno})"
    return Forfeit("raised", f"raised {type(error).__name__}: {error!s:.200}{place}")


def _serve(pipe: Connection, name: str, lineup: Lineup) -> None:
    # What the bot prints must not get into the results.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if lineup.prepare:
        lineup.prepare()
    sys.path.insert(0, os.getcwd())
    module, _, attribute = name.partition(":")
    try:
        make = getattr(import_module(module), attribute)
        usable = callable(getattr(make(), "choose", None))
    except BaseException as error:
        pipe.send(raised(error))
        return
    pipe.send("ready" if usable else Forfeit("crashed", "has no method choose(view)"))
    seated: dict[int, Any] = {}
    current = None
    while True:
        try:
            view, sitting, seed = pipe.recv()
        except (EOFError, OSError):
            return
        if sitting != current:
            seated, current = {}, sitting
        try:
            if view.seat not in seated:
                random.seed(seed)
                seated[view.seat] = make()
            answer = _plain(seated[view.seat].choose(view))
        except BaseException as error:
            answer = raised(error)
        pipe.send(answer)


def _plain(answer: object) -> str | Forfeit:
    """Make the answer a plain `str`, because the arena cannot import the bot's own classes."""
    if isinstance(answer, str):
        return "".join(answer)
    return Forfeit("illegal", f"answered {answer!r:.40}, which is not an action or its text")
