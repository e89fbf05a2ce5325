"""What the commands that read hand histories share."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from cardtable.history import Fault, Replay

_MOST_NAMED = 20
_PROGRESS_SECONDS = 0.5
_PAID_OTHERWISE = "the file records another result; the one that the rules give is used"
_WIPE = "\r\x1b[K"

files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True)
lenient_option = click.option(
    "--lenient", is_flag=True, help="Forgive the usual lapses of online rooms' logs."
)


def replayed(files: Iterable[str], lenient: bool, *, quietly: bool = False) -> Iterator["Replay"]:
    """Each hand of the files. A terminal is shown the count so far."""
    from cardtable import history

    results = (result for path in files for result in history.replay(path, lenient=lenient))
    return _with_progress(results) if sys.stderr.isatty() and not quietly else results


class PokerHands:
    """The poker hands that replay. Any other is reported, and counted among the `faults`."""

    def __init__(self, results: Iterable["Replay"]) -> None:
        self._results, self.faults = results, 0

    def __iter__(self) -> Iterator["Replay"]:
        for result in self._results:
            if result.played:
                if result.recorded_stacks:
                    click.echo(f"{place_of(result)}: {_PAID_OTHERWISE}", err=True)
                yield result
            elif result.error:
                self.faults += 1
                report_error(result)
            else:
                self.leave_out(result, "this is no hand of poker")

    def leave_out(self, result: "Replay", reason: object) -> None:
        self.faults += 1
        click.echo(f"{place_of(result)}: {reason}", err=True)


def _with_progress(results: Iterable["Replay"]) -> Iterator["Replay"]:
    due = time.monotonic() + _PROGRESS_SECONDS
    try:
        for count, result in enumerate(results, 1):
            if result.error or result.forgiven:
                click.echo(_WIPE, err=True, nl=False)
            yield result
            if time.monotonic() >= due:
                due = time.monotonic() + _PROGRESS_SECONDS
                click.echo(f"{_WIPE}Replaying: {count:,} hands so far", err=True, nl=False)
    finally:
        click.echo(_WIPE, err=True, nl=False)


def report_error(result: "Replay") -> None:
    from cardtable.history.fault import FileFault
    from cardtable.history.names import printable

    assert result.error is not None
    # Hand 0 is the text above a file's first hand.
    if isinstance(result.error, FileFault) or not result.hand:
        where = printable(result.file) + (f", after hand {result.hand - 1}" * (result.hand > 1))
    else:
        where = place_of(result) + (
            f", action {result.error.action}" * (result.error.action is not None)
        )
    click.echo(f"{where}: {printable(reason_of(result.error))}", err=True)


def reason_of(fault: "Fault") -> str:
    from cardtable.history.fault import GameFault

    advice = "; or add your own with --plugin FILE" if isinstance(fault, GameFault) else ""
    return f"{fault}{advice}"


def place_of(result: "Replay") -> str:
    from cardtable.history.names import printable

    return f"{printable(result.file)}, hand {result.hand}"


def check_player(name: str, names: list[str]) -> None:
    from cardtable.history.names import printable

    if name not in names:
        listed = printable(", ".join(sorted(names)[:_MOST_NAMED])) + ", …" * (
            len(names) > _MOST_NAMED
        )
        raise click.ClickException(f"nobody in these hands is called {name!r}: there are {listed}")
