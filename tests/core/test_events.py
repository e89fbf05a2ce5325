"""Who sees an event's cards."""

import pytest

from cardtable.core.cards import parse_cards
from cardtable.core.events import Event, seen_by

DEAL = Event("deal", 0, 3, parse_cards("As Kd"), "first", private=True)
SHOW = Event("show", 0, cards=parse_cards("As Kd"))


def test_seat_sees_its_own_private_cards():
    assert seen_by([DEAL, SHOW], 0) == (DEAL, SHOW)


@pytest.mark.parametrize("viewer", [1, None])
def test_others_see_all_of_a_private_event_but_the_faces_of_its_cards(viewer):
    face_down = Event("deal", 0, 3, (None, None), "first", private=True)
    assert seen_by([DEAL, SHOW], viewer) == (face_down, SHOW)
