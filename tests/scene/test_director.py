import pytest

from cardtable import build_layout, new_hand, shuffled_deck
from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games import GAMES
from cardtable.scene import SceneError, load_scene
from cardtable.scene.flips import Flips
from tests.scene.directed import Directed

GAPS = {"occupiedSeats": [0, 2, 3, 5]}
WILD = dict.fromkeys("0235", "random")


def names(texts):
    return [Card(text).name for text in texts.split()]


def test_nothing_is_dealt_until_the_start_and_then_the_deck_is_reset_and_dealt():
    table = Directed({"handNumber": 9})
    assert table.director.to_act is None
    table.bus.emit("hand.startRequest")
    assert table.log[:3] == [
        ("hand.started", {"hand": 1}),
        ("deck.resetRequest", {"handNumber": 0}),
        ("deck.dealRequest", {"all": True}),
    ]
    assert table.log[3][0] == "deck.dealt"
    assert table.log[4:] == [
        ("cards.flip", {"indices": [0, 1], "cards": names("3c 5h")}),
        ("seat.turn", {"seat": 2, "turn": 0, "legal": ["fold", "call", "raise 4", "raise 200"]}),
    ]


def test_hand_n_is_the_engines_hand_on_deck_n_minus_one_and_the_button_moves():
    table = Directed(GAPS, hands=3).call_down()
    table.director.start()
    acted, stacks = iter(table.heard("seat.acted")), [200, None, 200, 200, None, 200]
    for n, button in enumerate([5, 0, 2]):
        hand = new_hand("holdem", deck=shuffled_deck("table-7", n), stacks=stacks, button=button)
        while hand.to_act is not None:
            move = next(acted)
            assert move["seat"] == hand.to_act
            hand.apply(move["action"])
        assert table.heard("hand.ended")[n] == {"hand": n + 1, "payoffs": list(hand.payoffs)}
        stacks = [stack and stack + won for stack, won in zip(stacks, hand.payoffs, strict=True)]
    assert table.director.stacks == tuple(stacks)
    assert [move["turn"] for move in table.heard("seat.acted")] == list(range(48))


@pytest.mark.parametrize("rebuy", [True, False])
@pytest.mark.parametrize("code", ["table-7", ""])
def test_each_flip_is_the_dealers_card_at_that_place_and_one_the_seat_may_see(rebuy, code):
    table = Directed({**GAPS, "mySeat": 3, "roomCode": code}, bots=WILD, hands=30, rebuy=rebuy)
    flipped, seen = [], []

    def compare(_):
        groups = table.heard("deck.dealt")[-1]["groups"]
        flat = [card for group in build_layout().groups for card in groups[group]]
        view = table.director.view(3)
        known = {card.name for event in view.events for card in event.cards if card is not None}
        assert sorted(card for _, card in flipped) == sorted(known)
        assert all(flat[index] == card for index, card in flipped)
        seen.append(len(flipped))
        flipped.clear()

    table.bus.on(
        "cards.flip", lambda flip: flipped.extend(zip(flip["indices"], flip["cards"], strict=True))
    )
    table.bus.on("hand.ended", compare)
    table.director.start()
    assert max(seen) > 7


@pytest.mark.parametrize(
    ("intent", "code"),
    [
        ({"seat": 2, "turn": 1, "action": "call"}, "stale-turn"),
        ({"seat": 1, "turn": 0, "action": "call"}, "not-your-turn"),
        ({"seat": 2, "turn": 0, "action": "raise 3"}, "raise-too-small"),
        ({"seat": 2, "turn": 0, "action": "dance"}, "unknown-action"),
        ({"seat": 2, "turn": False, "action": "call"}, "bad-intent"),
        ({"seat": "2", "turn": 0, "action": "call"}, "bad-intent"),
        ({}, "bad-intent"),
    ],
)
def test_a_bad_intent_is_reported_and_changes_nothing(intent, code):
    table = Directed()
    table.director.start()
    before = table.director.view(2)
    table.log.clear()
    table.bus.emit("seat.intent", intent)
    assert [(name, said["code"]) for name, said in table.log] == [("seat.refused", code)]
    assert (table.director.view(2), table.director.turn) == (before, 0)


def test_an_engines_action_is_taken_as_an_intent():
    table = Directed()
    table.director.start()
    table.act(table.director.view(2).legal[-1])
    assert table.heard("seat.acted") == [{"seat": 2, "turn": 0, "action": "raise 200"}]


def test_a_table_that_never_waits_stops_at_its_limit():
    table = Directed({"playerCount": 2})
    table.bus.on("seat.turn", lambda _: table.act("fold"))
    table.director.start()
    assert table.log[-1] == ("table.stopped", {"hand": 1000, "reason": "paused"})


def test_stop_holds_the_next_hand_until_the_next_start():
    table = Directed().call_down()
    table.bus.on("hand.ended", lambda _: table.director.stop())
    for hand in (1, 2):
        table.director.start()
        assert table.director.hand_number == hand
    table.bus.emit("seat.intent", {"seat": 0, "turn": table.director.turn, "action": "call"})
    assert table.heard("seat.refused")[0]["code"] == "no-hand"


def test_a_busted_seat_buys_in_again_or_sits_out_until_one_has_won():
    table = Directed(GAPS, bots=WILD, hands=40)
    table.director.start()
    rebuys = len(table.heard("seat.rebuy"))
    assert rebuys
    assert sum(filter(None, table.director.stacks)) == 200 * (4 + rebuys)
    table = Directed(GAPS, bots=WILD, rebuy=False)
    table.director.start()
    assert table.heard("table.stopped")[0]["reason"] == "won"
    assert list(filter(None, table.director.stacks)) == [800]


@pytest.mark.parametrize(
    ("game", "cards", "river"), [("holdem", 2, 5), ("omaha", 4, 5), ("stud", 7, 0)]
)
def test_the_counts_name_the_game(game, cards, river):
    counts = {"cardsPerPlayer": cards, "riverSize": river}
    assert Directed(counts).director.game.id == game


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.family == "poker"], ids=lambda game: game.id
)
def test_every_poker_game_is_dealt_and_flipped_as_the_hand_has_it(game):
    counts = {"cardsPerPlayer": game.cards_per_player, "riverSize": game.river_size}
    players = game.players[-1]
    table = Directed(counts | {"playerCount": players}, game=game.id, hands=1)
    # Nobody folds and everyone draws all, so that the deck runs dry where it can.
    stay = {"check", "call", "bring-in"}

    def answer(turn):
        action = next((a for a in turn["legal"] if a in stay), max(turn["legal"], key=len))
        table.bus.emit("seat.intent", {**turn, "action": action})

    table.bus.on("seat.turn", answer)
    table.director.start()
    assert len(table.heard("hand.ended")) == 1
    dealt = table.heard("deck.dealt")[-1]["groups"]
    face_up = {}
    for flip in table.heard("cards.flip"):
        face_up.update(zip(flip["indices"], flip["cards"], strict=True))
    groups = build_layout(game.cards_per_player, game.river_size, players - 1).groups
    for seat in range(players):
        view, name = table.director.view(seat), table.director.dealer.group_of(seat)
        held = {card.name for card in view.cards}
        assert held <= set(dealt[name])
        places = range(groups[name].start, groups[name].start + groups[name].count)
        seen = view.cards if seat == 0 else filter(None, view.hands[seat])
        lying = {face_up.get(place) for place in places}
        assert {card.name for card in seen} <= lying
    assert dealt.get("river", []) == [card.name for card in view.board]


@pytest.mark.parametrize(
    ("dealer", "director", "cause"),
    [
        ({"cardsPerPlayer": 3}, {}, "name no game"),
        ({"cardsPerPlayer": 3}, {"game": "holdem"}, "needs cardsPerPlayer 2"),
        ({"playerCount": 1}, {}, "2 to 10 players"),
        ({}, {"game": "snap"}, "unknown game 'snap'"),
        ({}, {"bots": {"7": "casual"}}, "no occupied seat"),
        ({}, {"bots": {"1": "clever"}}, "no level"),
        ({}, {"blinds": [2, 1]}, "blinds must be"),
        ({}, {"stack": 0}, "stack"),
        ({}, {"hands": 0}, "hands"),
        ({}, {"blind": [1, 2]}, "blinds"),
    ],
)
def test_a_bad_property_is_named_at_load(dealer, director, cause):
    with pytest.raises(SceneError, match=cause):
        Directed(dealer, **director)


def test_a_director_needs_a_dealer():
    with pytest.raises(SceneError, match="needs a DeckDealer"):
        load_scene({"Table": {"components": {"PokerTableDirector": {}}}})


def test_up_cards_flip_at_once_and_a_drawn_card_takes_the_discards_place():
    flips = Flips(build_layout(3, 0, 1).groups, ["player", "npc0"].__getitem__)
    a, b, c, d, e, f, g = map(Card, ["2c", "3c", "4c", "5c", "6c", "7c", "8c"])
    events = [
        Event("deal", 0, cards=(a, b, c)),
        Event("deal", 1, cards=(None, None)),
        Event("deal", 1, cards=(d,)),
        Event("discard", 0, cards=(b,)),
        Event("deal", 0, cards=(e,)),
        Event("show", 1, cards=(f, g, d)),
    ]
    placed = list(map(flips.follow, events))
    assert [each.indices for each in placed] == [[0, 1, 2], [3, 4], [5], [1], [1], [3, 4]]
    assert [(flip["indices"], flip["cards"]) for each in placed for flip in each.flips] == [
        ([0, 1, 2], names("2c 3c 4c")),
        ([5], names("5c")),
        ([1], names("6c")),
        ([3, 4], names("7c 8c")),
    ]


@pytest.mark.parametrize(
    ("properties", "cause"),
    [
        ({"bots": {1: "casual"}}, "bots must have texts as names, not 1"),
        ({"bots": {"1": 3}}, 'bots["1"] must be a text in quotes, not 3'),
        ({"blinds": [1]}, "blinds must be a list of 2 values"),
        ({"stack": 0}, "stack must be at least 1, not 0"),
    ],
)
def test_a_bad_property_is_explained_in_the_authors_words(properties, cause):
    with pytest.raises(SceneError) as refusal:
        load_scene({"DeckDealer": {}, "PokerTableDirector": properties})
    assert str(refusal.value).endswith(cause)


def test_an_intent_may_spell_its_whole_numbers_as_a_scene_may():
    table = Directed({})
    table.director.start()
    table.bus.emit("seat.intent", {"seat": 2.5, "turn": 0, "action": "call"})
    table.bus.emit("seat.intent", {"seat": 2.0, "turn": 0.0, "action": "call"})
    assert [refusal["code"] for refusal in table.heard("seat.refused")] == ["bad-intent"]
    assert table.heard("seat.acted") == [{"seat": 2, "turn": 0, "action": "call"}]
