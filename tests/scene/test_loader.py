"""A scene loads however it was saved, or is refused with its place and cause."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.scene import (
    DeckDealer,
    Entity,
    PokerSeating,
    SceneError,
    SceneWarning,
    World,
    load_scene,
)
from cardtable.scene.consistency import check_agreement
from cardtable.scene.lenient_json import JsonError, parse_json

ROOM = 'é // /* #, ] "\\'
COMPONENTS = {"DeckDealer": {"roomCode": ROOM, "occupiedSeats": [0, 2]}, "PokerSeating": {}}
ENTITIES = {"Dealer": {"tags": ["table"], "components": COMPONENTS}}
CLEAN = json.dumps({"name": "poker", "entities": ENTITIES}, indent=2, ensure_ascii=False)
SAVED = {
    "clean": CLEAN,
    "bare map": json.dumps(ENTITIES),
    "fragment": json.dumps(ENTITIES)[1:-1],
    "fragment with a comma": f"// mine\n{json.dumps(ENTITIES)[1:-1]}, // end",
    "scene without braces": CLEAN[1:-1],
    "one entity": json.dumps(ENTITIES["Dealer"]),
    "components": json.dumps(COMPONENTS)[1:-1],
    "comments": "/* it's\n{ */" + CLEAN.replace("\n", ' // "a, ]\n') + "\n# end",
    "trailing commas": re.sub(r"(\n *[]}])", r", /* last */\1", CLEAN),
    "fence": f"Here's my table:\n\n```json\n{CLEAN}\n```\nEnjoy!",
    "spaces from a web page": CLEAN.replace("  ", "\xa0\u200b"),
    "whole floats": CLEAN.replace("0,", "0.0,"),
    "no name": CLEAN.replace('"poker"', "null"),
    "schema": '{"$schema": "scene.json",' + CLEAN[1:],
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.text() | st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@pytest.fixture
def load(tmp_path):
    def save_and_load(text, encoding="utf-8"):
        (tmp_path / "poker.json").write_bytes(text.encode(encoding))
        return load_scene(tmp_path / "poker.json")

    return save_and_load


def scene(**components):
    return {"Dealer": {"components": components}}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_scene_as_people_save_it_loads_like_a_clean_one(load, form, encoding, end):
    world = load(SAVED[form].replace("\n", end), encoding)
    dealer = world.find(DeckDealer)
    assert (world.name, dealer.room_code, dealer.occupied_seats) == ("poker", ROOM, (0, 2))
    assert world.find(PokerSeating).npc_count == 3


def test_the_arcade_scene_loads_as_it_is(shared):
    world = load_scene(shared / "scenes" / "poker.json")
    assert list(map(str, world.find(DeckDealer).deck[:2])) == ["3c", "Qs"]


@given(JSON)
def test_strict_json_is_left_alone(value):
    assert parse_json(json.dumps(value, ensure_ascii=False)) == value


@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text('{}[],:"\\/*1a \n', max_size=3))
def test_a_damaged_file_loads_or_names_a_line(at, cut, typed):
    try:
        parse_json(CLEAN[:at] + typed + CLEAN[at + cut :])
    except JsonError as error:
        message = str(error)
    else:
        return
    assert re.match(r"line \d+, column [1-9]", message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" // nothing", "line 1: the file is empty"),
        ('/*\n*/{"A": {}\n "B": {}}', "line 3, column 2: a comma is missing"),
        ('"A": {} "B": {}', "line 1, column 9: a comma is missing"),
        ('{"A": {},\n"\\u0041": {}}', 'line 2, column 1: "A" is given twice'),
        ('{\n"A": {', "line 2, column 6: this { is never closed"),
        ('{"A": [}', "line 1, column 8: expected ] before this }"),
        ('"A": {}}', "line 1, column 8: this } closes nothing"),
        ('{"A": {,}}', "line 1, column 8: expected a name"),
        ('{"A": "b\n}', "line 1, column 7: this text has no closing quote"),
        ('{"A": NaN}', 'line 1, column 7: "NaN" is not JSON'),
        ("{“A”: {}}", "line 1, column 2: JSON needs straight double quotes"),
        ("{}{}", "line 1, column 3: there is more after the end"),
        ("```\n{}\n```\n```\n{}\n```", "line 4, column 1: a second code block"),
        ("/* " * 99_999, "line 1, column 1: this comment is never closed"),
        ("[" * 99_999, "line 1, column 65: nested too deeply: the most is 64"),
        ("9" * 99_999, "line 1, column 1: this number has too many digits"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_syntax_names_the_file_the_line_and_the_cause(load, text, message):
    with pytest.raises(SceneError, match=re.escape(f"poker.json, {message}")):
        load(text)


def test_size_and_entities_are_limited(load):
    with pytest.raises(SceneError, match="the most is 1,000,000 bytes"):
        load(CLEAN + " " * 1_000_000)
    with pytest.raises(SceneError, match="10,001 entities: the most is 10,000"):
        load_scene({str(n): {} for n in range(10_001)})


def test_a_code_page_is_guessed_only_where_it_cannot_change_the_deck(load):
    with pytest.warns(SceneWarning, match="Windows-1252"):
        assert load('{"name": "Café", "entities": {}}', "cp1252").name == "Café"
    with pytest.raises(SceneError, match=r"roomCode .* save it as UTF-8"):
        load(CLEAN, "cp1252")


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"playerCount": -1}, "playerCount must be a whole number from 0 to 52, not -1"),
        ({"playerCount": 0}, "playerCount must be at least 1"),
        ({"riverSize": 2.5}, "riverSize must be a whole number, not 2.5"),
        ({"cardsPerPlayer": True}, "cardsPerPlayer must be a whole number, not true"),
        ({"handNumber": -1}, "handNumber must be a whole number from 0, not -1"),
        ({"roomCode": 7}, "roomCode must be a text in quotes, not 7"),
        ({"roomCode": "\ud800"}, "roomCode"),
        ({"mySeat": 4}, "mySeat 4 is not occupied: choose from [0, 1, 2, 3]"),
        ({"localIndex": 4}, "localIndex must be a whole number from 0 to 3, not 4"),
        ({"occupiedSeats": [0, 2, 2]}, "occupiedSeats lists seat 2 twice"),
        ({"occupiedSeats": [0, -2]}, "occupiedSeats[1] must be a whole number from 0"),
        ({"occupiedSeats": [0, "2"]}, 'occupiedSeats[1] must be a whole number, not "2"'),
        ({"occupiedSeats": []}, "occupiedSeats is empty"),
        ({"roomcode": ""}, 'unknown property "roomcode"; did you mean "roomCode"?'),
        ({"my_seat": 0}, 'unknown property "my_seat"; did you mean "mySeat"?'),
        ({"\x1b[2J": 0}, 'unknown property "\\u001b[2J"; choose from playerCount'),
        ([], "its properties must be an object"),
    ],
)
def test_a_bad_property_is_named_with_its_entity(load, properties, message):
    expected = f'poker.json: entity "Dealer": DeckDealer: {message}'
    with pytest.raises(SceneError, match=re.escape(expected)):
        load(json.dumps(scene(DeckDealer=properties)))


@pytest.mark.parametrize(
    ("given_scene", "message"),
    [
        ([], "a scene must be an object"),
        ({"entites": ENTITIES}, 'did you mean "entities"'),
        ({"name": "a", "entites": {}}, 'did you mean "entities"'),
        (ENTITIES | {"B": ENTITIES["Dealer"]}, '"Dealer" and .* "B" would both answer'),
        ({"entities": []}, "entities must be an object"),
        ({"A": {"component": {}}}, 'did you mean "components"'),
        ({"A": COMPONENTS}, 'belongs inside "components"'),
        ({"A": {"active": "false"}}, "active must be true or false"),
        ({"A": {"tags": "x"}}, "tags must be a list"),
        (scene(PokerSeating={"npcCount": -1}), "PokerSeating: npcCount must be a whole number"),
        (scene(PokerSeating={"npcCount": 40, "cardsPerPlayer": 40}), "the most is 520"),
        (scene(DeckDealer={"playerCount": 24}), "need 53 cards: a deck has 52"),
        (
            scene(DeckDealer={"playerCount": 5}, PokerSeating={}),
            "DeckDealer .* deals to 5 seats .* PokerSeating .* has npcCount 3",
        ),
    ],
)
def test_a_bad_shape_is_named(given_scene, message):
    with pytest.raises(SceneError, match=message):
        load_scene(given_scene)


@pytest.mark.parametrize("count", ["cardsPerPlayer", "riverSize"])
def test_components_that_differ_are_both_named_unless_one_is_inactive(count):
    both = scene(DeckDealer={count: 4}) | {"Felt": {"components": {"PokerSeating": {count: 3}}}}
    message = (
        f'{count} is 4 in DeckDealer of entity "Dealer" but 3 in PokerSeating of entity "Felt"'
    )
    with pytest.raises(SceneError, match=message):
        load_scene(both)
    both["Dealer"]["active"] = False
    world, seen = load_scene(both), []
    world.bus.on("deck.reset", seen.append)
    world.bus.emit("deck.resetRequest")
    assert (seen, world.find(DeckDealer)) == ([], None)


def test_only_a_director_can_deal_stud_to_eight():
    stud = {"playerCount": 8, "cardsPerPlayer": 7, "riverSize": 0}
    with pytest.raises(SceneError, match="need 56 cards"):
        load_scene(scene(DeckDealer=stud))
    dealer = DeckDealer(DeckDealer.Properties(player_count=8, cards_per_player=7, river_size=0))
    table = Entity("Table", components={"DeckDealer": dealer, "PokerTableDirector": {}})
    check_agreement(World(entities={"Table": table}))
    with pytest.raises(ValueError, match="need 56 cards"):
        dealer.deal(rest=True)


def test_an_unknown_component_is_kept_and_warned_of():
    with pytest.warns(SceneWarning) as caught:
        world = load_scene(scene(MeshPrimitive={"shape": "box"}, DeckDeeler={}))
    assert world.entities["Dealer"].components["MeshPrimitive"] == {"shape": "box"}
    assert 'entity "Dealer": unknown component "MeshPrimitive"' in str(caught[0].message)
    assert 'did you mean "DeckDealer"' in str(caught[1].message)


def test_tags_are_kept():
    assert load_scene(ENTITIES).entities["Dealer"].tags == ("table",)
