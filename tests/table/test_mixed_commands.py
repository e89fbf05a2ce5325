"""Several people send every command, in any order, at every family of games.

`CARDTABLE_EVENINGS=500` is the long form.
"""

import os
import random
from collections import defaultdict
from contextlib import suppress
from copy import copy

from cardtable.core import commitments
from cardtable.table import bot_cover, claims, play, seating
from cardtable.table.commands import Caller, read_command
from cardtable.table.facts import NO_HOST
from cardtable.table.refusal import Refusal
from tests.fuzz.surface import COMMANDS
from tests.table.driver import Driver, nonce_of

EVENINGS = int(os.environ.get("CARDTABLE_EVENINGS", 4))
PEOPLE = "abcde"
TABLES = [
    {"game": "holdem", "seats": 4, "stack": 8, "rebuys": "off", "straddles": True},
    {"game": "holdem", "seats": 3, "stack": 30, "rabbit": True, "bombPot": 2, "bombBoards": 2},
    {"game": "stud", "seats": 3, "stack": 8, "rebuys": "ask"},
    {"game": "draw5", "seats": 4, "stack": 20, "mix": "choice", "games": ["draw5", "holdem"]},
    {"game": "holdem", "seats": 3, "stack": 8, "tournament": True},
    {"game": "hokm", "seats": 4, "target": 1, "turnSeconds": 5},
    {"game": "pasur", "seats": 2, "target": 10, "turnSeconds": 5},
]
CHANGES = [{"locked": True}, {"locked": False}, {"turnSeconds": 3, "nextHand": True}]
CHANGES += [{"target": 2}, {"rebuys": "off"}, {"rebuys": "ask"}, {"blinds": [2, 4]}]


class Evening(Driver):
    """Each person keeps one name, and gets a new token whenever they sit down."""

    def __init__(self, seed, settings):
        super().__init__(**settings)
        self.dice, self.tokens, self.issued = random.Random(seed), {}, 0
        self.sent, self.seen_results = set(), []
        self.seats_seen, self.allowed = defaultdict(set), set()

    def holder(self, name):
        return self.table.person(self.tokens.get(name, "none"))

    def new_token(self):
        self.issued += 1
        return f"token {self.issued}"

    def sit_down(self, name):
        token = self.new_token()
        self.join(name, token=token, former=self.tokens.get(name, ""))
        self.tokens[name] = token

    def send(self, name):
        dice, state = self.dice, self.table.state
        kind, token = dice.choice(sorted(COMMANDS)), self.tokens.get(name, "none")
        seat, hand = dice.randrange(self.table.settings.seats), state.hands + 1
        body = dict(COMMANDS[kind])
        chosen = {"seat": seat, "from": None, "player": None, "on": dice.random() < 0.4}
        chosen |= {"ok": dice.random() < 0.5, "hand": state.hands, "bot": "random"}
        body |= {key: value for key, value in chosen.items() if key in body}
        if kind in ("commit", "nonce"):
            nonce = nonce_of(name, hand)
            given = {"commitment": commitments.nonce_commitment("code", hand, nonce)}
            body |= {"hand": hand} | (given if kind == "commit" else {"nonce": nonce})
        elif kind == "rebuy":
            body = {"type": kind}
        elif kind == "switch":
            body = {"type": kind, "keepBots": dice.random() < 0.5, **dice.choice(TABLES)}
        elif kind == "settings":
            body = {"type": kind, **dice.choice(CHANGES)}
        elif kind == "settle-claim" and self.table.people:
            person, claim = dice.choice(self.table.people), self.new_token()
            asked = self.run(lambda table: claims.ask(table, person.id, claim, 0, self.now))
            body["code"] = asked.code
        if dice.random() < 0.5 and state.host != NO_HOST:
            token = state.host
        if kind == "time-bank" and self.table.to_act:
            token = self.table.to_act.token
        fresh = self.new_token()
        self.run(lambda table: read_command(body).run(table, Caller(token, fresh, self.now)))
        self.sent.add(kind)
        if kind == "reissue":
            self.tokens[self.table.person(fresh).name] = fresh
        if kind == "settle-claim" and self.table.person(claim):
            self.tokens[person.name] = claim
        if kind == "let-in":
            self.allowed.add((self.table.player_at(seat).name, self.table.state.deals))

    def step(self):
        name, roll = self.dice.choice(PEOPLE), self.dice.random()
        with suppress(Refusal):
            if roll < 0.1 and not self.holder(name):
                self.sit_down(name)
            elif roll < 0.15:
                self.start(self.dice.choice([None, "casual"]))
            elif roll < 0.7:
                self.send(name)
            elif roll < 0.8:
                self.wait(20)
            else:
                for _ in range(self.dice.choice([1, 20])):
                    if self.table.to_act:
                        self.act(self.dice.choice(self.table.hand.legal_actions()))

    def check_results(self):
        assert self.results[: len(self.seen_results)] == self.seen_results
        assert [result.number for result in self.results] == list(range(1, len(self.results) + 1))
        assert self.table.state.results == len(self.results)
        assert self.view()["finalResult"] in (None, *self.results[-1:])
        for result in self.results[len(self.seen_results) :]:
            if result.kind == "cash":
                assert sum(player.net for player in result.players) == 0
        self.seen_results = list(self.results)

    def check_secrecy(self):
        deal = self.table.state.deals
        for name, token in self.tokens.items():
            if self.holder(name) and (view := self.view(token))["cards"]:
                self.seats_seen[name, deal].add(view["seat"])
                assert len(self.seats_seen[name, deal]) == 1 or (name, deal) in self.allowed

    def check_way_on(self):
        """The people here reach a new deal, by the controls that the table offers them."""
        trial = copy(self)
        trial.journal, trial.results = [], []
        hands = self.table.state.hands
        for _ in range(12):
            if trial.table.state.hands > hands or not trial.table.people:
                return
            trial.press_on()
        raise AssertionError(f"no way on from {self.view()}")

    def press_on(self):
        view, host = self.view(), self.table.state.host
        # The first host's token holds no seat. Any later host must be a person who is here.
        assert host == "host" or self.table.person(host)
        if view["status"] == "paused":
            self.command(host, "pause", on=False)
        elif view["status"] in ("lobby", "ended"):
            self.start("casual")
        elif self.table.to_act:
            self.play_out()
        elif self.due() is not None:
            self.wait()
        else:
            self.come_back(host)

    def come_back(self, host):
        for player in self.table.state.players:
            view = self.view(player.token or None)
            seat = view["seats"][player.seat]
            if seat["sittingOut"]:
                self.command(player.token, "sit-in")
            elif seat.get("covered"):
                self.run(lambda table, who=player.id: bot_cover.hand_back(table, who, self.now))
            elif seat.get("asksRebuy"):
                self.command(host, "approve", seat=player.seat)
            elif view["you"].get("canRebuy"):
                self.command(player.token, "rebuy")
            elif "stacks" in view and not view["stacks"][player.seat] and not view["tournament"]:
                self.command(host, "give", seat=player.seat, amount=8)
        if not play.can_deal(self.table, self.present) and seating.room_left(self.table):
            self.run(lambda table: seating.seat_bot(table, "casual"))


def test_results_stand_play_can_go_on_and_nobody_sees_two_hands():
    sent, kinds = set(), set()
    for number, settings in enumerate(TABLES * EVENINGS):
        evening = Evening(number, settings)
        for step in range(300):
            evening.step()
            evening.check_results()
            evening.check_secrecy()
            if step % 3 == 0:
                evening.check_way_on()
        assert evening.restored().state == evening.table.state
        sent |= evening.sent
        kinds |= {result.kind for result in evening.results}
    assert COMMANDS.keys() - sent == set()
    assert kinds == {"cash", "tournament", "match"}
