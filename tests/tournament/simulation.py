"""A whole tournament in memory, whose messages are repeated, delayed and lost at random."""

from collections import Counter
from contextlib import suppress
from random import Random

from cardtable.table import play, seating, transfers
from cardtable.table.commands import Caller
from cardtable.table.refusal import Refusal
from cardtable.tournament import entries, reports
from cardtable.tournament.commands import run_command
from cardtable.tournament.orders import orders_for_tables
from cardtable.tournament.settings import read_format
from cardtable.tournament.state import Tournament

EVERYONE = range(10**6)


def check_chips_and_seats(state, tables):
    """Each player who is in is in exactly one place, with chips that add up."""
    where, chips = Counter(), state.withdrawn
    if state.status == "ended":
        return
    for slot in state.slots:
        table = tables.get(slot.number)
        said = table and transfers.report(table)
        held = [(a.entrant, a.stack) for a in slot.outbox if not said or a.transfer > said.arrived]
        if said:
            held += said.stacks.items()
            unheard = [each for each in said.departures if each.number > slot.heard]
            held += [(d.entrant, 0 if d.why == "busted" else d.chips) for d in unheard]
        where.update((entrant, slot.number) for entrant, _ in held)
        chips += sum(stack for _, stack in held)
    assert where == Counter((entrant.id, entrant.table) for entrant in state.alive)
    assert chips == state.table.stack * sum(each.entries for each in state.entrants.values())
    out = [entrant for equals in state.out for entrant in equals] + list(state.unplaced)
    assert sorted(out + [entrant.id for entrant in state.alive]) == sorted(state.entrants)


class Simulation:
    """Real tables play real hands. Each person's token is their name, and the host's is `host`."""

    def __init__(self, players, seed=0, **settings):
        self.rng, self.now = Random(seed), 1000.0
        given = {"game": "holdem", "pace": 0, "levels": [{"blinds": [5, 10], "seconds": 60}]}
        self.state = Tournament("code", "host", f"secret {seed}", *read_format(given | settings))
        self.tables, self.under_way = {}, []
        for _ in range(players):
            self.enter()
        entries.start(self.state, self.now)

    def enter(self):
        name = f"P{self.state.entered + 1}"
        return entries.enter(self.state, name, name, self.now)

    def command(self, who, kind, **fields):
        run_command(self.state, {"type": kind, **fields}, Caller(who, "fresh", self.now))

    def pass_time(self, seconds):
        for _ in range(seconds):
            self.now += 1
            reports.keep_time(self.state, "node", self.now)

    def obey(self, number, orders):
        if number not in self.tables:
            code, settings = self.state.slots[number - 1].code, self.state.table
            secret = f"{self.state.secret} {number}"
            self.tables[number] = transfers.open_table(code, "code", number, settings, secret, None)
        transfers.obey(self.tables[number], orders, self.now)

    def hear(self, number, report):
        reports.hear(self.state, {number: report}, self.now)

    @property
    def open_tables(self):
        return {n: table for n, table in self.tables.items() if not self.state.slots[n - 1].over}

    def settle_down(self):
        """Pass messages, and make moves between tables, until nothing changes. No hand is dealt."""
        while True:
            before = self._fingerprint()
            for number, orders in orders_for_tables(self.state).items():
                self.obey(number, orders)
            for table in self.open_tables.values():
                if not table.to_act and table.state.contest.has_moves(table.state.players):
                    transfers.make_moves(table)
            heard = {number: transfers.report(table) for number, table in self.open_tables.items()}
            reports.hear(self.state, heard, self.now)
            if self._fingerprint() == before:
                return

    def post(self):
        """Put some of what each side has to say on its way, and deliver some of what is."""
        rng = self.rng
        self.under_way += [(self.obey, *each) for each in orders_for_tables(self.state).items()]
        self.under_way += [(self.hear, n, transfers.report(t)) for n, t in self.open_tables.items()]
        rng.shuffle(self.under_way)
        letters, self.under_way = self.under_way, []
        for letter in letters:
            if rng.random() < 0.7:
                letter[0](*letter[1:])
                if rng.random() < 4 / len(letters):
                    check_chips_and_seats(self.state, self.tables)
            if rng.random() < 0.25:
                self.under_way.append(letter)

    def step(self, table, choose):
        """Do the next thing at a table: a move between tables, a deal, or all of an open hand."""
        state = table.state
        while (when := play.due(table, EVERYONE)) is not None:
            now, player = max(when, self.now), table.to_act
            if player and not table.moves_for(player):
                action = choose(player, table.hand.legal_actions())
                play.decide(table, player, state.turn, action, self.now)
            else:
                play.tick(table, EVERYONE, f"{state.code} {state.hands}", now)
            if not (player and table.to_act):
                return

    def meddle(self):
        """Whatever people do: come late, come back, leave, and run the tournament."""
        rng, state = self.rng, self.state
        anyone = rng.choice(list(state.entrants.values()))
        with suppress(Refusal):
            match rng.randrange(14):
                case 0 | 1:
                    self.enter()
                case 2 | 3 | 4:
                    self.command(anyone.token, "reenter")
                case 5:
                    self.command("host", "remove", player=anyone.id)
                case 6:
                    for table in self.open_tables.values():
                        if player := table.person(anyone.token):
                            seating.leave(table, player)
                case 7:
                    self.command("host", "pause")
                case 8:
                    self.command("host", rng.choice(["add-time", "skip-level"]))
                case 9 if rng.random() < 0.3:
                    self.command("host", "offer-deal")
        if state.status == "paused" and rng.random() < 0.5:
            self.command("host", "pause", on=False)
        for entrant in (state.offer and state.offer.prizes) or ():
            if offer := state.offer:
                token, ok = state.entrants[entrant].token, rng.random() < 0.9
                self.command(token, "answer-deal", offer=offer.number, ok=ok)

    def check_balance(self):
        """Call it when no move is under way."""
        sizes = [len(t.state.players) for t in self.open_tables.values() if not t.state.ended]
        assert max(sizes) - min(sizes) <= 1
        assert len(sizes) == -(-sum(sizes) // self.state.table.seats)

    def _fingerprint(self):
        slots = [(s.heard, s.age, s.over, s.keep, s.offer, len(s.outbox)) for s in self.state.slots]
        seated = [len(table.state.players) for table in self.tables.values()]
        return slots, seated, self.state.status, self.state.first_round
