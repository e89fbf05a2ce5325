"""Drives a pure table as the room does, keeping the journal that the room would."""

from cardtable.core import commitments
from cardtable.table import play, seating
from cardtable.table.commands import Caller, read_command, seat_of
from cardtable.table.facts import decode_fact, encode_fact
from cardtable.table.results import decode_results, encode_results
from cardtable.table.snapshot import TableSnapshot
from cardtable.table.table import Table


def nonce_of(who, hand):
    return commitments.digest("test", who, hand)


class Driver:
    """Each person's token is their name, and the host's is `host`."""

    def __init__(self, *names, game="holdem", **settings):
        self.table = Table.open("code", "host", {"game": game, **settings}, "secret of 1")
        self.journal = [encode_fact(self.table.state)]
        self.results = []
        self.now = 1000.0
        self.absent = set()
        for name in names:
            self.join(name)

    def run(self, command):
        draft = self.table.copy()
        result = command(draft)
        if fact := draft.fact(self.table):
            self.journal.append(encode_fact(fact))
            self.results += decode_results(encode_results(draft.results))
            self.table = draft
        return result

    @property
    def present(self):
        people = self.table.state.players + self.table.state.queue
        return {p.id for p in people if not p.bot and p.name not in self.absent}

    @property
    def fresh(self):
        """The secret that a deal now would leave for the one after it."""
        return f"secret of {self.table.state.hands + 2}"

    def restored(self):
        return Table.restore(map(decode_fact, self.journal))

    def join(self, name, seat=None, token=None, **options):
        return self.run(lambda t: seating.seat_person(t, name, token or name, seat, **options))

    def start(self, fill=None):
        self.run(lambda table: play.start(table, fill, self.fresh, self.now))
        return self

    def command(self, who, kind, **fields):
        asked = read_command({"type": kind, **fields})
        return self.run(lambda table: asked.run(table, Caller(who, "fresh", self.now)))

    def commit(self, *people):
        hand = self.table.state.hands + 1
        for who in people:
            commitment = commitments.nonce_commitment("code", hand, nonce_of(who, hand))
            self.command(who, "commit", hand=hand, commitment=commitment)

    def reveal(self, *people):
        hand = self.table.state.hands + 1
        for who in people:
            self.command(who, "nonce", hand=hand, nonce=nonce_of(who, hand))

    def answer(self, who, turn, action):
        self.run(lambda table: play.decide(table, seat_of(table, who), turn, action, self.now))

    def act(self, *actions):
        """Play for whoever is to act, bots too."""
        for action in actions:
            self.run(lambda t, a=action: play.decide(t, t.to_act, t.state.turn, a, self.now))

    def fold_out(self):
        while self.table.to_act:
            self.act("fold")

    def play_out(self):
        """Finish the open hand, with each seat's first legal action."""
        while self.table.to_act:
            self.act(self.table.hand.legal_actions()[0])

    def due(self):
        return play.due(self.table, self.present)

    def wait(self, seconds=None):
        """Let time pass: by default, until the next thing is due."""
        self.now = self.now + seconds if seconds is not None else max(self.now, self.due())
        self.run(lambda table: play.tick(table, self.present, self.fresh, self.now))

    def next_hand(self):
        self.fold_out()
        self.wait()

    def view(self, who=None):
        return self.seen(who)[0]

    def seen(self, who=None):
        player = self.table.person(who) if who else None
        snapshot = TableSnapshot(self.table, self.present, set())
        return snapshot.seen_by(player, host=False, now=self.now)

    def posted(self, kind):
        """The seats with an event of this kind in the hand on the table."""
        return [event.seat for event in self.seen()[1] if event.type == kind]
