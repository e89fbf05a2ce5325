"""`cardtable convert`: poker hands from one format to another."""

import os
from pathlib import Path

import click

from cardtable.cli.histories import PokerHands, files_argument, lenient_option, replayed


@click.command()
@files_argument
@click.option("--to", type=click.Choice(["phh", "pokerstars", "ohh"]), required=True)
@click.option(
    "--output",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, in place of standard output.",
)
@lenient_option
def convert(files: tuple[str, ...], to: str, output: Path | None, lenient: bool) -> None:
    """Write poker hands as PHH, as PokerStars text for a tracker, or as Open Hand History.

    It reads whatever `replay` does. A hand that cannot be replayed or written is reported and the
    run goes on; the exit status is then 1.
    """
    from cardtable import history

    if output and output.exists() and any(_same(output, file) for file in files):
        raise click.UsageError(f"{output} is one of the files to read: name another --output")
    hands, count = PokerHands(replayed(files, lenient)), 0
    try:
        # The file is opened by the first hand, and takes the old one's place after the last.
        with click.open_file(output or "-", "w", "utf-8", lazy=True, atomic=bool(output)) as out:
            for result in hands:
                try:
                    text = history.convert(result, to)
                except ValueError as error:
                    hands.leave_out(result, error)
                    continue
                count += 1
                out.write(f"[{count}]\n{text}\n" if to == "phh" else text)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"{output}: cannot write it: {error.strerror}") from None
    if output and count:
        click.echo(f"Wrote {count:,} {'hand' if count == 1 else 'hands'} to {output}", err=True)
    if hands.faults:
        raise SystemExit(1)


def _same(output: Path, file: str) -> bool:
    return os.path.exists(file) and output.samefile(file)
