"""`cardtable plan`: where a scene's cards lie, without jitter."""

from collections.abc import Iterator
from math import degrees
from pathlib import Path

import click
import msgspec

from cardtable.cli.scenes import open_scene, print_table
from cardtable.core.layout import Layout, build_layout


@click.command()
@click.argument("scene")
@click.option("--json", "as_json", is_flag=True, help="Print the layout as JSON.")
@click.option(
    "--svg",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Also draw the table from above.",
)
def plan(scene: str, as_json: bool, svg: Path | None) -> None:
    """Show where the cards of the scene file SCENE lie."""
    from cardtable.scene import PokerSeating

    # Click takes whatever follows as the value, so `--svg --json` would write a file of that name.
    if svg and str(svg).startswith("-"):
        raise click.UsageError(f"--svg needs a file's name, such as table.svg, not {svg}")
    world = open_scene(scene)
    seating = world.find(PokerSeating)
    if seating is None:
        raise click.ClickException(
            f'{scene}: no active entity has a PokerSeating: add "PokerSeating": {{}} to the '
            "components of one"
        )
    counts = seating.cards_per_player, seating.river_size, seating.npc_count
    layout = build_layout(*counts, jitter=False)
    if svg:
        _draw(layout, world.name, svg, scene)
    if as_json:
        click.echo(msgspec.json.encode(layout))
        return
    title = "{}: cardsPerPlayer {}, riverSize {}, npcCount {}".format(world.name or scene, *counts)
    print_table(title, ["group", "index", "dealt", "     x", "     z", "degrees"], _rows(layout))


def _rows(layout: Layout) -> Iterator[list[str]]:
    dealt = {index: place for place, index in enumerate(layout.deal_order, 1)}
    for group_id, group in layout.groups.items():
        for index in range(group.start, group.start + group.count):
            card = layout.all_cards[index]
            yield [
                group_id if index == group.start else "",
                f"{index:5}",
                f"{dealt[index]:5}",
                f"{card.target.x:z6.2f}",
                f"{card.target.z:z6.2f}",
                f"{degrees(card.rot_y):7.0f}",
            ]


def _draw(layout: Layout, title: str, file: Path, scene: str) -> None:
    from cardtable.core.layout.picture import layout_svg

    try:
        if file.is_file() and file.samefile(scene):
            raise click.ClickException(f"{file} is the scene itself: give the picture another name")
        file.write_text(layout_svg(layout, title), encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.ClickException(f"{file}: cannot write it: {error.strerror}") from None
    click.echo(f"The picture is in {file}", err=True)
