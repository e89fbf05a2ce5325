"""One deal from the one shuffle, relabelled for each seat."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable import Card, shuffled_deck
from cardtable.core.cards import FRESH_DECK
from cardtable.scene import DeckDealer, create_game_rng, load_scene


def table(seating=None, **dealer):
    components = {"DeckDealer": {"roomCode": "table-7"} | dealer}
    if seating:
        components["PokerSeating"] = seating
    return load_scene({"Dealer": {"components": components}})


def ask(world, request, **payload):
    answers = []
    stop = world.bus.on({"reset": "deck.reset", "deal": "deck.dealt"}[request], answers.append)
    world.bus.emit(f"deck.{request}Request", payload)
    stop()
    (answer,) = answers
    assert json.loads(json.dumps(answer)) == answer
    return answer


def dealt(world):
    groups = ask(world, "deal", all=True)["groups"]
    return {group: " ".join(str(Card(name)) for name in names) for group, names in groups.items()}


def test_the_defaults_are_holdem_for_four_from_seat_0():
    dealer = load_scene({"Dealer": {"components": {"DeckDealer": {}}}}).find(DeckDealer)
    assert (dealer.cards_per_player, dealer.river_size, dealer.room_code) == (2, 5, "")
    assert (dealer.hand_number, dealer.occupied_seats, dealer.my_seat) == (0, (0, 1, 2, 3), 0)


def test_seat_2_sees_seat_0_as_npc1():
    assert dealt(table())["player"] == "3c 5h"
    seen = dealt(table(mySeat=2))
    assert (seen["player"], seen["npc1"]) == ("5d Jh", "3c 5h")


def test_cards_go_by_long_names():
    answer = ask(table(), "deal", all=True)
    assert (answer["groups"]["player"], answer["remaining"]) == (["3_of_clubs", "5_of_hearts"], 39)


@given(st.lists(st.integers(0, 9), min_size=1, unique=True), st.integers(0, 4), st.integers(0, 5))
def test_every_peer_relabels_one_deal_round_the_occupied_seats(listed, each, river):
    deck, seats = list(map(str, shuffled_deck("table-7", 3))), sorted(listed)
    end = each * len(seats)
    hands = [" ".join(deck[place : end : len(seats)]) for place in range(len(seats))]
    names = ["player", *(f"npc{n}" for n in range(len(seats) - 1))]
    board = {"river": " ".join(deck[end : end + river])} if river else {}
    scene = {"occupiedSeats": listed, "cardsPerPlayer": each, "riverSize": river, "handNumber": 3}
    for place, seat in enumerate(seats):
        expected = dict(zip(names, hands[place:] + hands[:place], strict=True)) | board
        assert dealt(table(**scene, localIndex=place)) == expected
        assert dealt(table(**scene, mySeat=seat, localIndex=9, playerCount=2)) == expected


def test_spare_groups_stay_empty():
    assert dealt(table({"npcCount": 5})) == dealt(table()) | {"npc3": "", "npc4": ""}


def test_without_all_one_card_is_dealt_and_all_deals_the_rest():
    world = table(mySeat=2)
    first, second = ask(world, "deal"), ask(world, "deal", all=False)
    empty = {"player": [], "river": [], "npc0": [], "npc1": [], "npc2": []}
    assert first == {"groups": empty | {"npc1": ["3_of_clubs"]}, "remaining": 51}
    assert second == {"groups": first["groups"] | {"npc2": ["queen_of_spades"]}, "remaining": 50}
    whole = ask(table(mySeat=2), "deal", all=True)
    assert ask(world, "deal", all=True) == whole
    assert ask(world, "deal") == whole


def test_a_reset_clears_the_table_and_adopts_a_hand_number_even_0():
    world = table(handNumber=4)
    for request, number in [({}, 4), ({"handNumber": 0}, 0), ({"handNumber": 7}, 7), ({}, 7)]:
        assert ask(world, "reset", **request) == {"remaining": 52}
        assert ask(world, "deal")["groups"]["player"] == [shuffled_deck("table-7", number)[0].name]


@pytest.mark.parametrize("number", [-1, 1.5, "1", True])
def test_a_bad_reset_changes_nothing(number):
    world = table()
    ask(world, "deal")
    with pytest.raises(ValueError, match="handNumber must be a whole number"):
        world.bus.emit("deck.resetRequest", {"handNumber": number})
    assert (world.find(DeckDealer).hand_number, ask(world, "deal")["remaining"]) == (0, 50)


def test_an_empty_room_code_shuffles_afresh_each_hand():
    world = table(roomCode="")
    first = dealt(world)
    ask(world, "reset")
    assert dealt(world) != first


def test_the_deck_is_the_shuffle_of_the_game_rng():
    rng, deck = create_game_rng("table-7", 5), list(FRESH_DECK)
    for i in range(51, 0, -1):
        j = rng.below(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    assert table(handNumber=5).find(DeckDealer).deck == deck


def test_a_request_may_name_the_cards_and_their_seat():
    world = load_scene({"Dealer": {"components": {"DeckDealer": {}}}})
    heard = []
    world.bus.on("deck.dealt", heard.append)
    world.bus.emit("deck.dealRequest", {"seat": 3, "cards": ["As"]})
    assert (heard[0]["groups"]["npc2"], heard[0]["remaining"]) == (["ace_of_spades"], 51)
    with pytest.raises(ValueError, match="cards and their seat"):
        world.bus.emit("deck.dealRequest", {"seat": 3})
