"""What a game declares of itself is true."""

import pytest
from msgspec.structs import replace

import cardtable
from cardtable.core.cards import FRESH_DECK
from cardtable.games import GAMES


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [("holdem", 6, 52), ("short-deck", 6, 36), ("hokm", 3, 51), ("hokm", 4, 52), ("pasur", 2, 52)],
)
def test_the_pack_is_the_cards_that_the_game_uses(game, players, size):
    assert len(GAMES[game].pack(FRESH_DECK, players)) == size


@pytest.mark.parametrize(
    ("game", "options"),
    [("omaha", {"stacks": [9, 9], "blinds": (1, 2)}), ("hokm", {}), ("pasur", {})],
)
def test_the_declared_view_is_the_class_of_the_views(game, options):
    assert type(cardtable.new_hand(game, **options).view(0)) is GAMES[game].view


@pytest.mark.parametrize(
    ("fields", "message"), [({"provable": True}, "provable"), ({"view": dict}, "view must")]
)
def test_an_added_game_cannot_declare_what_it_lacks(fields, message):
    game = replace(GAMES["pasur"], id="other", family="plain", provable=False)
    with pytest.raises(ValueError, match=message):
        cardtable.add_game(replace(game, **fields))
