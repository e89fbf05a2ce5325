"""`cardtable verify`: check a deal's receipt offline, and say what it proves."""

import click


@click.command()
@click.argument("file", metavar="RECEIPT")
def verify(file: str) -> None:
    """Check the receipt of a deal, offline.

    It says whether the receipt proves that the deck was fixed first, and that nobody picked the
    deck. The exit status is 1 if a check fails or the file is no receipt.
    """
    from cardtable.core.text import TextError, read_text
    from cardtable.games import find_game
    from cardtable.history import receipts
    from cardtable.history.names import printable

    try:
        receipt = receipts.parse(read_text(file, most_bytes=receipts.MOST_BYTES).content)
    except TextError as error:
        raise click.ClickException(printable(str(error))) from None
    except receipts.ReceiptError as error:
        raise click.ClickException(printable(f"{file}: {error}")) from None
    try:
        verdict = receipts.verify(receipt)
    except receipts.ReceiptError as error:
        raise click.ClickException(printable(f"{file} fails a check: {error}")) from None

    deal = receipt.deal
    viewer = "a spectator" if receipt.seat is None else f"seat {receipt.seat}"
    game = find_game(deal.game).name
    # No digest covers who the viewer was, so the output only repeats what the receipt says.
    click.echo(
        f"{game}, table {receipt.table}, hand {deal.hand}; the receipt says {viewer} saved it"
    )
    click.echo(f"Fingerprint: {verdict.fingerprint}")
    click.echo(f"Proved: the deck was fixed first (cards opened: {verdict.opened}).")
    if verdict.doubt:
        click.echo(f"Not proved: that nobody picked the deck, because {verdict.doubt}.")
    elif verdict.rerolls:
        click.echo("Proved: nobody picked the deck, but for the re-rolls below.")
    else:
        click.echo("Proved: nobody picked the deck.")
    for reroll in verdict.rerolls:
        click.echo(f"Re-roll: {reroll}.")
