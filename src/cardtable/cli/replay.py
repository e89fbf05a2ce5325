"""`cardtable replay`: play hand histories again by the rules, and say what came of them."""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardtable.cli.histories import (
    files_argument,
    lenient_option,
    place_of,
    reason_of,
    replayed,
    report_error,
)
from cardtable.cli.plugins import load_plugins, plugin_option

if TYPE_CHECKING:
    from cardtable.history import Replay

_MOST_LISTED = 10


@click.command()
@files_argument
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a hand.")
@lenient_option
@plugin_option
def replay(files: tuple[str, ...], as_json: bool, lenient: bool, plugins: tuple[Path, ...]) -> None:
    """Replay hand histories, or folders or zips of them.

    It reads PHH, cardtable's own exports, Poker Now, PokerStars, GGPoker and Open Hand History.
    One hand is told as a story, and many are summed up. A hand that breaks the rules is reported
    and the run goes on; the exit status is then 1.
    """
    load_plugins(plugins)
    # JSON lines printed to the terminal already show progress.
    results = replayed(files, lenient, quietly=as_json and sys.stdout.isatty())
    faults = _print_json(results) if as_json else _print_words(results)
    if faults:
        raise SystemExit(1)


def _print_json(results: Iterable["Replay"]) -> int:
    import json

    faults = 0
    for result in results:
        _report_forgiven(result)
        line = f'{{"file": {json.dumps(result.file)}, "hand": {result.hand}'
        if result.error:
            faults += 1
            error = {"action": result.error.action, "message": reason_of(result.error)}
            line += f', "error": {json.dumps(error)}'
        elif result.payoffs is not None:
            line += f', "payoffs": {_exact(result.payoffs)}'
        else:
            line += f', "finishingStacks": {_exact(result.finishing_stacks or ())}'
            line += f', "net": {_exact(result.net or ())}'
        if result.names is not None:
            line += f', "names": {json.dumps(result.names)}'
        if result.rake is not None:
            line += f', "rake": {result.rake}'
        if result.recorded_stacks is not None:
            line += f', "recordedStacks": {_exact(result.recorded_stacks)}'
        if result.recorded_payoffs is not None:
            line += f', "recordedPayoffs": {_exact(result.recorded_payoffs)}'
        sys.stdout.write(line + "}\n")
    sys.stdout.flush()
    return faults


def _exact(stacks: Iterable[Any]) -> str:
    """A JSON list. The `json` module would take decimals through floats."""
    return f"[{', '.join('null' if stack is None else str(stack) for stack in stacks)}]"


def _print_words(results: Iterable["Replay"]) -> int:
    from cardtable.history import story
    from cardtable.history.fault import FileFault, OtherGameFault

    games: Counter[str] = Counter()
    hands = faults = forgiven = differing = 0
    listed = []
    unread = set()
    for result in results:
        # Hand 0 is the text above a file's first hand.
        if isinstance(result.error, FileFault) or not result.hand:
            unread.add(result.file)
            report_error(result)
            continue
        count = result.error.hands if isinstance(result.error, OtherGameFault) else 1
        hands += count
        last = result
        _report_forgiven(result)
        forgiven += bool(result.forgiven)
        if result.error:
            faults += count
            report_error(result)
        elif result.played:
            phh = result.played.record
            games[f"{phh.variant.name}, {phh.stakes.limit} limit"] += 1
        elif result.match_hand:
            games[f"{result.match_hand.game.name}, {len(result.match_hand.names)} players"] += 1
        if result.recorded_stacks is not None or result.recorded_payoffs is not None:
            differing += 1
            if differing <= _MOST_LISTED:
                listed.append(place_of(result))
    if hands == 1:
        for line in story(last):
            click.echo(line)
    if hands <= 1:
        return faults + len(unread)
    click.echo(f"{hands:,} hands: {hands - faults:,} replayed, {faults:,} with errors")
    for game, count in games.most_common():
        click.echo(f"{count:>9,}  {game}")
    if unread:
        click.echo(f"Files not read, in whole or in part: {len(unread):,}")
    if forgiven:
        click.echo(f"Hands with lapses forgiven: {forgiven:,}")
    if differing:
        click.echo(f"Hands whose file records another result: {differing:,} (--json gives both)")
        click.echo("\n".join(f"  {place}" for place in listed))
    if differing > _MOST_LISTED:
        click.echo(f"  and {differing - _MOST_LISTED:,} more")
    return faults + len(unread)


def _report_forgiven(result: "Replay") -> None:
    for lapse in result.forgiven:
        click.echo(f"{place_of(result)}: forgiven {lapse}", err=True)
