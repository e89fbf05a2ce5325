"""A socket opened at any step of a hand knows all that an unbroken one does, and no more."""

import random
from contextlib import ExitStack

import pytest

from tests.room import until


class Unbroken:
    """One socket for the whole hand, and the hand's events as they came."""

    def __init__(self, socket):
        self.socket, self.events, self.table = socket, [], None

    def read_until(self, wanted):
        while self.table != wanted:
            message = self.socket.receive()
            self.table = message["table"]
            self.events += message["events"]


def of_the_hand(events):
    """News of seats is not told again, so compare from the deal on."""
    return events[[event["type"] for event in events].index("hand") :]


def choice(chance, legal):
    """Nobody folds or goes all in, so that every street and the showdown are reached."""
    return chance.choice([a for a in legal if a in ("check", "call")] or legal)


@pytest.mark.parametrize(
    ("game", "seats", "least_steps"),
    [("holdem", 3, 12), ("stud", 2, 10), ("hokm", 4, 29), ("pasur", 2, 48)],
)
def test_reconnecting_at_every_step_gives_what_an_unbroken_socket_has(
    server, game, seats, least_steps
):
    table = server.table(game, seats=seats, turnSeconds=0, pace=5)
    tokens = [table.join(f"Player {seat}") for seat in range(seats)]
    chance, steps = random.Random(game), 0
    with ExitStack() as sockets:
        viewers = {
            token: Unbroken(sockets.enter_context(table.socket(token)))
            for token in (tokens[0], tokens[-1], None)
        }
        table.start()
        until(lambda: table.view()["hand"])
        while True:
            for token, unbroken in viewers.items():
                with table.socket(token) as socket:
                    caught_up = socket.receive()
                assert caught_up["catchUp"]
                unbroken.read_until(caught_up["table"])
                assert of_the_hand(caught_up["events"]) == of_the_hand(unbroken.events)
            view = viewers[None].table
            if view["payoffs"] is not None:
                break
            table.act(choice(chance, table.view(tokens[view["toAct"]])["legal"]))
            steps += 1
    assert view["hand"] == 1
    assert steps >= least_steps


@pytest.mark.parametrize("game", ["holdem", "hokm", "pasur"])
def test_a_seat_that_was_away_for_others_moves_comes_back_to_the_same_hand(server, game):
    table = server.table(game, seats=4, turnSeconds=0, pace=5)
    tokens = [table.join(f"Player {seat}") for seat in range(4)]
    table.start()
    until(lambda: table.view()["hand"])
    chance, known = random.Random(game), []
    for _ in range(8):
        with table.socket(tokens[0]) as socket:
            caught_up = socket.receive()
            assert caught_up["table"] == table.view(tokens[0])
        events = of_the_hand(caught_up["events"])
        assert events[: len(known)] == known
        assert len(events) > len(known)
        known = events
        view = until(lambda: (view := table.view())["seats"][0]["dropped"] and view)
        table.act(choice(chance, table.view(tokens[view["toAct"]])["legal"]))
