"""`cardtable stats`: a table of the players in some hand histories."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from cardtable.cli.histories import (
    PokerHands,
    check_player,
    files_argument,
    lenient_option,
    replayed,
)

if TYPE_CHECKING:
    from cardtable.history.tally import Tally

_SHARES = {
    "VPIP": "vpip",
    "PFR": "pfr",
    "3-bet": "threeBet",
    "aggression": "aggression",
    "showdown": "wentToShowdown",
    "won there": "wonAtShowdown",
}


@click.command()
@files_argument
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a player.")
@click.option("--by-position", is_flag=True, help="Give each position a line of its own.")
@click.option("--player", metavar="NAME", help="Only this player.")
@click.option(
    "--svg",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the winnings of --player, or of whoever the logs belong to.",
)
@lenient_option
def stats(
    files: tuple[str, ...],
    as_json: bool,
    by_position: bool,
    player: str | None,
    svg: Path | None,
    lenient: bool,
) -> None:
    """Add up each player's hands, winnings and habits.

    It reads whatever `replay` does. A hand that cannot be replayed is reported and left out; the
    exit status is then 1.
    """
    from cardtable.history.graph import winnings_svg
    from cardtable.history.tally import Tally

    if svg and svg.suffix.lower() != ".svg":
        raise click.UsageError(f"--svg takes the picture's name, which ends in .svg, not {svg}")
    hands, tally = PokerHands(replayed(files, lenient)), Tally(curves=svg is not None)
    for result in hands:
        assert result.played is not None
        tally.add(result.played)
    if not tally.hands:
        raise click.ClickException("no poker hand could be read")
    if player is not None:
        check_player(player, list(tally.players))
    rows = list(_rows(tally, player, by_position))
    if as_json:
        click.echo(msgspec.json.Encoder(decimal_format="number").encode_lines(rows), nl=False)
    else:
        _print(rows, by_position)
    if svg:
        name = player or tally.main_player()
        try:
            svg.write_text(winnings_svg(name, tally.players[name]), "utf-8", "replace")
        except OSError as error:
            raise click.ClickException(f"{svg}: cannot write it: {error.strerror}") from None
    if hands.faults:
        raise SystemExit(1)


def _rows(tally: "Tally", only: str | None, by_position: bool) -> Iterator[dict[str, Any]]:
    from cardtable.history.tally import POSITIONS

    for name, player in tally.ranked():
        if only not in (None, name):
            continue
        if not by_position:
            yield {"name": name, **player.figures()}
        for position in POSITIONS if by_position else ():
            if position in player.positions:
                yield {"name": name, "position": position, **player.positions[position].figures()}


def _print(rows: list[dict[str, Any]], by_position: bool) -> None:
    from rich.cells import cell_len

    from cardtable.history.names import printable

    words = ["name", "position"] if by_position else ["name"]
    lines = [["player", *words[1:], "hands", "net", "bb/100", *_SHARES]]
    for row in rows:
        figures = [f"{row['hands']:,}", f"{row['net']:+,}", f"{row['bb100']:+z.1f}"]
        shares = ["-" if row[key] is None else f"{row[key]:.0%}" for key in _SHARES.values()]
        lines.append([*(printable(row[key])[:40] for key in words), *figures, *shares])
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = enumerate(zip(line, gaps, strict=True))
        click.echo(
            "  ".join(cell + gap if at < len(words) else gap + cell for at, (cell, gap) in cells)
        )
