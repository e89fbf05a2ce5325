"""`cardtable equity`: each hand's share of the pot, exact where that is quick."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import click
import msgspec

from cardtable.cli.scenes import print_table
from cardtable.core.cards import RANKS, Card
from cardtable.games.poker.equity import equity as work_out
from cardtable.games.poker.ranges import Range, is_range, read_range


@click.command()
@click.argument("hands", metavar="HAND HAND...", nargs=-1, required=True)
@click.option("--board", default="", metavar="CARDS", help="The board so far.")
@click.option("--game", default="holdem", show_default=True, help="A flop or stud game.")
@click.option("--dead", default="", metavar="CARDS", help="Cards that are out of the deck.")
@click.option("--samples", metavar="N", type=click.IntRange(1), help="Rank at most N deals.")
@click.option("--seed", type=int, help="Make a sample repeat.")
@click.option("--grid", is_flag=True, help="Also draw each range on the 13 by 13 grid.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def equity(
    hands: tuple[str, ...],
    board: str,
    game: str,
    dead: str,
    samples: int | None,
    seed: int | None,
    grid: bool,
    as_json: bool,
) -> None:
    """Show each poker hand's share of the pot.

    Write a hand or a board as AsKs or 'As Ks'. Cards left out are dealt at random: 'As??' is an
    ace with any others, and '??' is any hand. In hold'em a hand may be a range, such as
    'QQ+, AKs, A5s-A2s, KQo:0.5'.
    """
    if len(hands) < 2:
        raise click.UsageError("give at least two hands, such as: cardtable equity AsKs QdQc")
    for hand in hands:
        # Without quotes, `--board Qh 7h 2c` would be a board of one card and two more players.
        if _is_one_card(hand):
            raise click.UsageError(
                f"{hand} stands alone: write each hand and the board without spaces, as in "
                f"AsKs QdQc --board Qh7h2c, or '{hand}??' for a hand with one known card"
            )
    try:
        found = work_out(hands, board, game=game, dead=dead, samples=samples, seed=seed)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        asked = {"game": game, "hands": hands}
        click.echo(msgspec.json.encode(asked | msgspec.structs.asdict(found)))
        return
    deals = f"{found.deals:,} deal{'s' * (found.deals > 1)}"
    sampled = f"sampled from {deals}, within {found.error:.2%} (95% confidence)"
    rows = [
        [hand or "??", f"{share:7.2%}"] for hand, share in zip(hands, found.shares, strict=True)
    ]
    how = f"exact over {deals}" if found.exact else sampled
    print_table(f"{game}: {how}", ["hand", " equity"], rows)
    for hand in filter(is_range, hands if grid else ()):
        click.echo("\n".join(["", hand, *_grid_lines(read_range(hand))]))


def _grid_lines(hands: Range) -> Iterator[str]:
    """Suited hands lie above the pairs. A class that is only partly in shows how much of it is."""
    weights: dict[str, float] = defaultdict(float)
    for (low, high), weight in hands.items():
        kind = "" if low.rank == high.rank else "s" if low.suit == high.suit else "o"
        weights[high.rank + low.rank + kind] += weight / {"": 6, "s": 4, "o": 12}[kind]
    ranks = RANKS[::-1]
    for row, one in enumerate(ranks):
        names = [other + one + "o" for other in ranks[:row]] + [one * 2]
        names += [one + other + "s" for other in ranks[row + 1 :]]
        shares = [round(weights[name], 2) for name in names]
        cells = [
            n if s == 1 else f"{s:.0%}" if s else "." for n, s in zip(names, shares, strict=True)
        ]
        yield " ".join(cell.ljust(3) for cell in cells).rstrip()


def _is_one_card(text: str) -> bool:
    with suppress(ValueError):
        Card(text)
        return True
    return False
