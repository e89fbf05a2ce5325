"""A rotated file of lines that only one process writes, however many share its folder.

Each takes the first name that is free: `name.jsonl`, `name-2.jsonl` and so on. Taking turns at one
file would let a frozen process stop all the others.
"""

import logging
from itertools import count
from logging.handlers import RotatingFileHandler
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

LARGEST_BYTES = 10_000_000
OLD_FILES = 2

log = logging.getLogger(__name__)


class LogFile:
    """Takes a name at its first line, and has it until `close` or the end of the process."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._open: tuple[BaseFileLock, RotatingFileHandler] | None = None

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
            try:
                file.close()
            finally:
                lock.release()

    def _claim(self) -> tuple[BaseFileLock, RotatingFileHandler]:
        # filelock would make a missing folder, and so bring back one that was deleted.
        self._path.parent.stat()
        path, numbers = self._path, count(2)
        while not (lock := _locked(path.with_suffix(".lock"))):
            path = self._path.with_stem(f"{self._path.stem}-{next(numbers)}")
        return lock, RotatingFileHandler(path, "a", LARGEST_BYTES, OLD_FILES, "utf-8", delay=True)


def _locked(path: Path) -> BaseFileLock | None:
    """The lock, taken, or `None` if it is somebody else's."""
    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock
