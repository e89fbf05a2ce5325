"""`cardtable equity`: each hand's share of the pot, exact where that is quick."""

from contextlib import suppress

import click
import msgspec

from cardtable.cli.scenes import print_table
from cardtable.core.cards import Card
from cardtable.games.poker.equity import equity as work_out


@click.command()
@click.argument("hands", metavar="HAND HAND...", nargs=-1, required=True)
@click.option("--board", default="", metavar="CARDS", help="The board so far.")
@click.option("--game", default="holdem", show_default=True, help="A flop or stud game.")
@click.option("--dead", default="", metavar="CARDS", help="Cards that are out of the deck.")
@click.option("--samples", metavar="N", type=click.IntRange(1), help="Rank at most N deals.")
@click.option("--seed", type=int, help="Make a sample repeat.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def equity(
    hands: tuple[str, ...],
    board: str,
    game: str,
    dead: str,
    samples: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Show each poker hand's share of the pot.

    Write a hand or a board as AsKs or 'As Ks'. Cards left out are dealt at random: 'As??' is an
    ace with any others, and '??' is any hand.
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


def _is_one_card(text: str) -> bool:
    with suppress(ValueError):
        Card(text)
        return True
    return False
