"""`cardtable review`: where a player and the expert bot differ most."""

import heapq
from typing import TYPE_CHECKING, Any

import click
import msgspec

from cardtable.cli.histories import (
    PokerHands,
    check_player,
    files_argument,
    lenient_option,
    place_of,
    replayed,
)

if TYPE_CHECKING:
    from cardtable.core.actions import Action
    from cardtable.games.poker.view import PokerView
    from cardtable.history import Replay

    Decision = tuple[float, int, Replay, PokerView, Action]

_CAVEAT = "This is a bot's opinion, from what the player could see. It knows nobody's habits."


@click.command()
@files_argument
@click.option("--player", metavar="NAME", required=True, help="Whose decisions to review.")
@click.option("--top", metavar="N", type=click.IntRange(1), default=10, help="How many (10).")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a decision.")
@lenient_option
def review(files: tuple[str, ...], player: str, top: int, as_json: bool, lenient: bool) -> None:
    """List where a player's no-limit hold'em differs most from the expert bot's.

    It reads whatever `replay` does, and needs the player's own cards.
    """
    from cardtable.bots.review import difference
    from cardtable.history.decisions import decisions

    hands = PokerHands(replayed(files, lenient))
    names: set[str] = set()
    largest: list[Decision] = []
    count = dealt = reviewed = 0
    for result in hands:
        assert result.played is not None
        names.update(seated := result.played.names())
        found = list(decisions(result.played, seated.index(player))) if player in seated else []
        dealt, reviewed = dealt + (player in seated), reviewed + bool(found)
        for view, taken in found:
            count += 1
            if size := difference(view, taken):
                heapq.heappush(largest, (size, -count, result, view, taken))
            if len(largest) > top:
                heapq.heappop(largest)
    if not names:
        raise click.ClickException("no poker hand could be read")
    check_player(player, list(names))
    if not count:
        raise click.ClickException(
            "no hand of no-limit hold'em gives that player's cards and a decision"
        )
    told = f"{count:,} decisions in {reviewed:,} of {dealt:,} hands were reviewed."
    click.echo(f"{told}\n{_CAVEAT}", err=as_json)
    for _, _, result, view, taken in sorted(largest, reverse=True):
        row = _row(result, view, taken)
        text = msgspec.json.Encoder(decimal_format="number").encode(row).decode()
        click.echo(text if as_json else _in_words(place_of(result), row))
    if not largest and not as_json:
        click.echo("The expert agrees with every one.")
    if hands.faults:
        raise SystemExit(1)


def _row(result: "Replay", view: "PokerView", taken: "Action") -> dict[str, Any]:
    from cardtable.bots.review import opinion

    assert result.played is not None
    money, found = result.played.record.amount, opinion(view, taken)

    def priced(action: str) -> str:
        verb, _, chips = action.partition(" ")
        return f"{verb} {money(int(chips))}" if chips else verb

    return {
        "file": result.file,
        "hand": result.hand,
        "cards": list(map(str, view.cards)),
        "board": list(map(str, view.board)),
        "pot": money(view.pot + sum(view.bets)),
        "toCall": money(view.to_call),
        **msgspec.to_builtins(found),
        "taken": priced(found.taken),
        "expert": {priced(action): chance for action, chance in found.expert.items()},
    }


def _in_words(place: str, row: dict[str, Any]) -> str:
    board = f" on {' '.join(row['board'])}" if row["board"] else " before the flop"
    facing = f", {row['toCall']:,} to call" if row["toCall"] else ""
    odds = f"; a call needs {row['potOdds']:.0%}" if row["toCall"] else ""
    mix = ", ".join(f"{action} ({chance:.0%})" for action, chance in row["expert"].items())
    return (
        f"\n{place}: {' '.join(row['cards'])}{board}, pot {row['pot']:,}{facing}\n"
        f"  played  {row['taken']}\n  expert  {mix}\n"
        f"  equity  {row['equity']:.0%} against the range that it assumes{odds}"
    )
