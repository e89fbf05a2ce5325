"""A rotated file of lines that only one process writes, however many share its folder.

Each takes the first name that is free: `name.jsonl`, `name-2.jsonl` and so on. Taking turns at one
file would let a frozen process stop all the others.
"""

import logging
import sys
from itertools import count
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import BinaryIO

LARGEST_BYTES = 10_000_000
OLD_FILES = 2

log = logging.getLogger(__name__)


class LogFile:
    """Takes a name at its first line, and has it until `close` or the end of the process."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._open: tuple[BinaryIO, RotatingFileHandler] | None = None

    def write(self, line: str) -> None:
        try:
            _, file = self._open = self._open or self._claim()
        except OSError as error:
            log.warning("cannot write to %s: %s", self._path, error.strerror)
        else:
            file.handle(logging.makeLogRecord({"msg": line}))

    def close(self) -> None:
        if self._open:
            (lock, file), self._open = self._open, None
            with lock:
                file.close()

    def _claim(self) -> tuple[BinaryIO, RotatingFileHandler]:
        path, numbers = self._path, count(2)
        while not (lock := _locked(path.with_suffix(".lock"))):
            path = self._path.with_stem(f"{self._path.stem}-{next(numbers)}")
        return lock, RotatingFileHandler(path, "a", LARGEST_BYTES, OLD_FILES, "utf-8", delay=True)


def _locked(path: Path) -> BinaryIO | None:
    """The file, open and locked, or `None` if it is somebody else's."""
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        file.close()
        if isinstance(error, PermissionError if sys.platform == "win32" else BlockingIOError):
            return None
        raise
    return file
