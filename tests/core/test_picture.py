"""The picture of a layout is true to it, and is safe to put in any page."""

import re
from itertools import combinations
from math import cos, degrees, dist, sin
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from cardtable.core.layout import CARD_LENGTH, CARD_WIDTH, build_layout
from cardtable.core.layout.picture import layout_svg

COUNTS = [(2, 5, 0), (2, 5, 1), (2, 5, 3), (2, 5, 9), (7, 0, 6), (13, 0, 3), (26, 0, 1), (1, 0, 51)]


def figures(text):
    return [float(figure) for figure in re.findall(r"-?[\d.]+", text)]


@pytest.mark.parametrize("counts", COUNTS)
def test_cards_lie_as_planned_and_carry_their_place_in_the_deal(counts):
    layout = build_layout(*counts, seed=1)
    svg = fromstring(layout_svg(layout))
    shapes, labels = svg.findall("{*}g/{*}rect"), svg.findall("{*}g/{*}text")
    assert [labels[index].text for index in layout.deal_order] == [
        str(n + 1) for n in range(len(layout.all_cards))
    ]
    for card, shape, label in zip(layout.all_cards, shapes, labels, strict=True):
        planned = [card.target.x, -card.target.z, degrees(card.rot_y)]
        assert figures(shape.get("transform")) == pytest.approx(planned, abs=0.01)
        x, y, *_ = figures(label.get("transform"))
        dx, dz, turn = x - card.target.x, -y - card.target.z, card.rot_y
        assert abs(dx * cos(turn) - dz * sin(turn)) < CARD_WIDTH / 2
        assert abs(dx * sin(turn) + dz * cos(turn)) < CARD_LENGTH / 2


@pytest.mark.parametrize("counts", COUNTS)
def test_every_group_is_named_and_no_seat_covers_another(counts):
    layout = build_layout(*counts, jitter=False)
    svg = fromstring(layout_svg(layout))
    assert set(layout.groups) <= {text.text for text in svg.findall("{*}text")}
    discs = [
        [float(circle.get(key, 0)) for key in ("cx", "cy", "r")]
        for circle in svg.findall(".//{*}circle[@stroke]")
    ]
    assert all(dist(a[:2], b[:2]) > a[2] + b[2] for a, b in combinations(discs, 2))


@pytest.mark.parametrize("title", ['<script>x</script> & "co" ]]>', "میز شب"])
def test_title_stays_text(title):
    svg = fromstring(layout_svg(build_layout(), title))
    assert svg.find("{*}title").text == svg.findall("{*}text")[-1].text == title


def test_characters_that_xml_forbids_are_replaced():
    svg = fromstring(layout_svg(build_layout(), "a\0\ud800b").encode())
    assert svg.find("{*}title").text == "a\ufffd\ufffdb"


def test_title_must_be_a_text():
    with pytest.raises(ValueError, match=r"^title must be a text"):
        layout_svg(build_layout(), None)


def test_notebook_picture_has_nothing_that_another_could_clash_with():
    layout = build_layout()
    assert layout._repr_svg_() == layout_svg(layout)
    assert not re.search(r" id=| class=|<style|url\(", layout._repr_svg_())


def test_the_manuals_picture_is_todays():
    saved = (Path(__file__).parents[2] / "docs" / "images" / "plan.svg").read_text("utf-8")
    assert saved == layout_svg(build_layout(jitter=False), "Texas hold'em")


@pytest.mark.parametrize("counts", COUNTS)
def test_no_number_lies_on_the_card_above_its_own(counts):
    for group in fromstring(layout_svg(build_layout(*counts, jitter=False))).findall("{*}g"):
        for label, above in zip(
            group.findall("{*}text"), group.findall("{*}rect")[1:], strict=False
        ):
            places = (figures(part.get("transform"))[:2] for part in (label, above))
            assert dist(*places) > CARD_WIDTH / 2
