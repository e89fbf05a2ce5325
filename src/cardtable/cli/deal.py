"""`cardtable deal`: one deal of a scene, as one seat sees it."""

import json

import click

from cardtable.cli.scenes import open_scene, print_table


@click.command()
@click.argument("scene")
@click.option("--room", metavar="CODE", help="The room code; an empty one deals at random.")
@click.option("--hand", metavar="N", type=click.IntRange(0), help="The hand number, from 0.")
@click.option("--seat", metavar="S", type=int, help="The occupied seat that is `player`.")
@click.option("--json", "as_json", is_flag=True, help="Print each group's cards as JSON.")
def deal(scene: str, room: str | None, hand: int | None, seat: int | None, as_json: bool) -> None:
    """Deal one hand of the scene file SCENE. The options override the scene."""
    from cardtable.scene import DeckDealer

    world = open_scene(scene)
    dealer = world.find(DeckDealer)
    if dealer is None:
        raise click.ClickException(
            f'{scene}: no active entity has a DeckDealer: add "DeckDealer": {{}} to the '
            "components of one"
        )
    if room is not None:
        dealer.room_code = room
    if seat is not None:
        if seat not in dealer.occupied_seats:
            raise click.ClickException(
                f"{scene}: --seat {seat} is not occupied: choose from {list(dealer.occupied_seats)}"
            )
        dealer.my_seat = seat
    try:
        dealer.reset(dealer.hand_number if hand is None else hand)
        dealt = dealer.deal(rest=True)
    except ValueError as error:
        raise click.ClickException(f"{scene}: {error}") from None
    groups = {group: list(map(str, cards)) for group, cards in dealt.items()}
    if as_json:
        click.echo(json.dumps(groups))
        return
    deck = f"room {dealer.room_code}, handNumber {dealer.hand_number}"
    seats = {dealer.group_of(seat): str(seat) for seat in dealer.occupied_seats}
    print_table(
        f"{world.name or scene}: {deck if dealer.room_code else 'a random deck'}",
        ["group", "seat", "cards"],
        ([group, seats.get(group, ""), " ".join(cards)] for group, cards in groups.items()),
    )
