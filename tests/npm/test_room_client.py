"""The client for a room's table gives the events that a scene's director would."""

import itertools

import pytest

from cardtable import Card, Event, build_layout
from cardtable.scene.flips import Flips

PLAY = """async ([link, token]) => {
  const room = (window.room = await cardtable.joinRoom(link, { token }));
  window.heard = [];
  room.bus.tap((name, payload) => heard.push([name, payload]));
  room.bus.on("seat.turn", ({ seat, turn, legal }) => {
    const action = legal[Math.min(1, legal.length - 1)];
    if (action && !window.idle) room.bus.emit("seat.intent", { seat, turn, action });
  });
}"""
COUNT = "([name, least]) => heard.filter(([each]) => each === name).length >= least"


def hands_of(heard):
    starts = [at for at, (name, _) in enumerate(heard) if name == "hand.started"]
    return [heard[start:end] for start, end in itertools.pairwise(starts)]


@pytest.fixture
def seated(start_server, game, new_page):
    room, page = start_server("--allow-origin", game.rstrip("/")), new_page()
    page.goto(game)

    def sit(name, **settings):
        table = room.table(name, seats=3, pace=0.01, turnSeconds=0, **settings)
        table.add_bot()
        token = table.join("Ada")
        page.evaluate(PLAY, [f"{room.url}/t/{table.code}", token])
        table.start(fill="casual")
        return table

    return room, page, sit


def test_cards_lie_and_turn_as_in_python_and_each_hand_starts_from_its_stacks(seated):
    _, page, sit = seated
    games = {"holdem": (2, 5), "stud": (7, 0), "triple-draw-27": (5, 0), "omaha": (4, 5)}
    for name, counts in games.items():
        table = sit(name, sharedSeed=name == "omaha", stack=1000)
        page.wait_for_function(COUNT, arg=["hand.started", 4])
        heard = page.evaluate("() => (room.close(), heard)")
        table.command(table.host, "pause")
        groups = build_layout(*counts, 2).groups
        ended = [hand for hand in hands_of(heard) if "hand.ended" in dict(hand)]
        assert ended
        for hand in ended:
            flips, wanted = Flips(groups, ["npc1", "player", "npc0"].__getitem__), []
            for told in (payload for kind, payload in hand if kind == "hand.event"):
                cards = tuple(card and Card(card) for card in told["cards"])
                placed = flips.follow(Event(told["type"], told["seat"], told["amount"], cards))
                assert told["indices"] == placed.indices
                wanted += placed.flips
            assert [payload for kind, payload in hand if kind == "cards.flip"] == wanted
            last = [kind for kind, _ in hand].index("hand.ended")
            states = [payload["stacks"] for kind, payload in hand[:last] if kind == "table.state"]
            won = [after - before for before, after in zip(states[0], states[-1], strict=True)]
            assert won == hand[last][1]["payoffs"]


def test_after_a_restart_it_plays_on_and_tells_no_event_twice(seated):
    room, page, sit = seated
    page.evaluate("window.idle = true")
    table = sit("holdem")
    page.wait_for_function("heard.some(([, { legal }]) => legal?.length)")
    room.kill()
    page.wait_for_function(COUNT, arg=["line.lost", 1])
    page.evaluate("window.idle = false")
    room.start()
    page.wait_for_function(COUNT, arg=["hand.started", 2 + table.view()["hand"]])
    table.request("DELETE", "", table.host)
    page.wait_for_function(COUNT, arg=["room.closed", 1])
    heard = page.evaluate("heard")
    [hand] = [hand for hand in hands_of(heard) if "line.back" in dict(hand)]
    assert [payload["type"] for kind, payload in hand if kind == "hand.event"].count("deal") == 3


def test_a_bomb_pot_names_its_second_board_and_starts_from_its_stacks(seated):
    _, page, sit = seated
    sit("holdem", bombPot=200, bombEvery=1, bombBoards=2)
    # Everybody is all-in, so there may be no second hand.
    page.wait_for_function(COUNT, arg=["hand.ended", 1])
    hand = hands_of([*page.evaluate("() => (room.close(), heard)"), ["hand.started", None]])[0]
    boards = [told for kind, told in hand if kind == "hand.event" and told["type"] == "board"]
    laid = [(told["amount"], len(told["cards"]), len(told["indices"])) for told in boards]
    assert laid == [(0, 3, 3), (1, 3, 0), (0, 1, 1), (1, 1, 0), (0, 1, 1), (1, 1, 0)]
    assert next(told for kind, told in hand if kind == "table.state")["stacks"] == [200] * 3
