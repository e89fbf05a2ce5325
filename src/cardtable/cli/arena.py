"""`cardtable arena`: bots against each other, on duplicate deals."""

import os
import secrets
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from cardtable.cli.plugins import load_plugins, plugin_option
from cardtable.games import UnknownGame

if TYPE_CHECKING:
    from cardtable.bots.arena.lineup import Lineup
    from cardtable.bots.arena.results import Report, Score

_INTERRUPTED = 130


@click.command()
@click.argument("game")
@click.argument("bots", metavar="BOT BOT...", nargs=-1)
@click.option(
    "--hands",
    metavar="N",
    type=click.IntRange(1, 10**9),
    help="How many hands (1000) or matches (100), rounded up to whole decks.",
)
@click.option("--seed", metavar="S", help="Any text. The same seed gives the same results.")
@click.option("--matches", is_flag=True, help="Play whole matches, not single hands.")
@click.option("--players", metavar="N", type=int, help="The last bot fills the spare seats.")
@click.option(
    "--stack", metavar="BB", type=click.IntRange(1, 10**6), help="Big blinds for each (100)."
)
@click.option(
    "--jobs", metavar="N", type=click.IntRange(1, 256), help="Processes; by default, one a core."
)
@click.option("--move-seconds", metavar="S", default=2.0, help="Your bot's time for a move (2).")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@plugin_option
def arena(
    game: str,
    bots: tuple[str, ...],
    hands: int | None,
    seed: str | None,
    matches: bool,
    players: int | None,
    stack: int | None,
    jobs: int | None,
    move_seconds: float,
    as_json: bool,
    plugins: tuple[Path, ...],
) -> None:
    """Play bots against each other, each deck from every seat.

    A BOT is random, casual, strong or expert; greedy in Hokm and Pasur; always-call, always-raise,
    all-in or equity in poker; best-response in heads-up hold'em; or module:Class, a
    class of your own with choose(view).
    """
    from cardtable.bots.arena.lineup import line_up

    load_plugins(plugins)
    try:
        lineup = line_up(
            game,
            bots,
            seed=secrets.token_hex(4) if seed is None else seed,
            players=players,
            matches=matches,
            stack=stack,
            move_seconds=move_seconds,
            prepare=partial(load_plugins, plugins) if plugins else None,
        )
    except UnknownGame as error:
        raise click.UsageError(f"{error}; or add your own with --plugin FILE") from None
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    try:
        report = _run(lineup, hands or (100 if matches else 1000), jobs or _cores())
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(msgspec.json.encode(report))
    else:
        _print(report, "matches" if matches else "hands")
    for score in report.bots:
        _print_faults(report, score)
    if report.interrupted:
        click.echo("Interrupted: these are the results so far.", err=True)
        sys.exit(_INTERRUPTED)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run(lineup: "Lineup", hands: int, jobs: int) -> "Report":
    from rich.console import Console
    from rich.progress import Progress

    from cardtable.bots.arena.run import run

    decks = -(-hands // len(lineup.seatings))
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(lineup.game, total=decks)
        return run(lineup, decks, jobs, lambda done: bar.update(task, completed=done))


def _print(report: "Report", played: str) -> None:
    click.echo(
        f"{report.game}, {report.players} players, seed {report.seed}: {report.played} {played}"
        f" on {report.decks} duplicate {'deal' if report.decks == 1 else 'deals'}"
    )
    sign = "" if report.unit.startswith("%") else "+"
    digits = 2 if report.unit == "points a deal" else 1
    rows = [["bot", report.unit, "95% interval", "median move", "forfeits"]]
    rows += [
        [
            score.name,
            "-" if score.mean is None else f"{score.mean:{sign}z.{digits}f}",
            "-" if score.half_width is None else f"± {score.half_width:.{digits}f}",
            "-" if score.median_ms is None else f"{score.median_ms:.3f} ms",
            str(score.forfeits),
        ]
        for score in report.bots
    ]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *figures in rows:
        click.echo("   ".join([name.ljust(first), *map(str.rjust, figures, widths)]))


def _print_faults(report: "Report", score: "Score") -> None:
    say = partial(click.echo, err=True)
    for fault in score.faults:
        say(f"{score.name} (seed {fault.seed}, hand {fault.hand}, seat {fault.seat}) {fault.why}")
    if score.benched:
        say(f"{score.name} hung or crashed too often, and forfeited every move from then on.")
    if score.faults:
        fault = score.faults[0]
        deck = f"cardtable.shuffled_deck({fault.seed!r}, {fault.hand})"
        options = "".join(f", {name}={value!r}" for name, value in fault.options.items())
        say("To see the first of these again:")
        say(f"  hand = cardtable.new_hand({report.game!r}, deck={deck}{options})")
        if fault.actions:
            say(f"  for action in {fault.actions!r}: hand.apply(action)")
        say(f"  view = hand.view({fault.seat})")
