"""Three nodes behind nginx play on while they are killed and frozen, and PostgreSQL is restarted.

`CARDTABLE_CHAOS=6` is the long form: that many rounds of troubles, with each way of balancing.
"""

import os
import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import psycopg
import pytest

from tests.room import until
from tests.server.clients import Party, Sleeper
from tests.server.kept import check_chips, get, match_actions, poker_moves
from tests.site import site

ROUNDS = int(os.environ.get("CARDTABLE_CHAOS", "1"))
LONG = ROUNDS > 1
RESUMES_WITHIN_SECONDS = 5
TABLES = (
    ("holdem", 0, ["socket+http", "page+socket", "page+page"]),
    ("holdem", 0, ["page", "bot", "http", "bot"]),
    ("holdem", 0.5, ["asleep", "socket", "page"]),
    ("hokm", 0, ["socket", "page+socket", "http", "page"]),
    ("hokm", 0, ["socket", "bot", "page", "bot"]),
    ("pasur", 0, ["socket+page", "page+http"]),
    ("pasur", 0, ["socket", "bot"]),
)
WAITING_APPENDS = """
    SELECT client_port FROM pg_stat_activity
    WHERE wait_event_type = 'Lock' AND query LIKE '%WITH offered%'
"""
LEASES = "SELECT node FROM cardtable.nodes WHERE until > date_part('epoch', now())"


def ports_of(node):
    """The node's own end of each of its connections."""
    files = set()
    for file in Path(f"/proc/{node.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            files.add(os.readlink(file))
    rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines()[1:])
    return {int(row[1][-4:], 16) for row in rows if f"socket:[{row[9]}]" in files}


class Chaos:
    """The troubles. Each lasts until play has gone on in spite of it, or after it."""

    def __init__(self, nodes, postgres, clients, playing):
        self.nodes, self.postgres, self.playing = nodes, postgres, playing
        self.clients = [client for client in clients if not isinstance(client, Sleeper)]
        self.stalls = {"kill": [], "freeze": [], "fast": [], "immediate": []}

    def play_on(self, since=None):
        """Wait until everyone has seen play go round. Returns the longest wait, and where."""
        since = since or time.monotonic()
        # One more move may have been stored, and not yet shown.
        old = {client: client.party.turn + 1 for client in self.clients}

        def behind():
            for client in self.playing:
                if client.done():
                    client.result()
            return [client for client, turn in old.items() if client.shown_turn <= turn + 4]

        while stuck := behind():
            assert time.monotonic() < since + 40, f"no play at {stuck[0].party.name}"
            time.sleep(0.05)
        waits = []
        for client, known in old.items():
            firsts = {turn: at for turn, at, *_ in reversed(client.shown) if turn > known}
            times = pairwise([since, *sorted(firsts.values())])
            waits += [(round(b - a, 2), client.party.name) for a, b in times]
        return max(waits)

    def kill(self, node):
        time.sleep(random.uniform(0, 0.5))
        death = time.monotonic()
        node.kill()
        try:
            self.stalls["kill"].append(self.play_on(death))
        finally:
            node.start()

    def freeze(self, *, write_lands, seconds):
        """Stop a node whose append is at the database, which stores it or gives it up."""
        until(lambda: len(self.postgres.sql(LEASES)) == len(self.nodes))
        node = until(lambda: self.catch_a_writer(0 if write_lands else 1.2), seconds=60)
        try:
            thaw = time.monotonic() + seconds
            self.stalls["freeze"].append(self.play_on())
            until(lambda: len(self.postgres.sql(LEASES)) < len(self.nodes))
            self.play_on()
            time.sleep(max(0, thaw - time.monotonic()))
        finally:
            node.process.send_signal(signal.SIGCONT)
        until(lambda: len(self.postgres.sql(LEASES)) == len(self.nodes))

    def catch_a_writer(self, hold_seconds):
        def writers():
            waiting = {port for (port,) in self.postgres.sql(WAITING_APPENDS)}
            return [node for node in self.nodes if waiting & ports_of(node)]

        with psycopg.connect(self.postgres.url) as db:
            db.execute("LOCK cardtable.entries IN SHARE MODE")
            node = random.choice(until(writers))
            node.process.send_signal(signal.SIGSTOP)
            os.waitpid(node.process.pid, os.WUNTRACED)
            if node in writers():
                time.sleep(hold_seconds)
                return node
        node.process.send_signal(signal.SIGCONT)
        return None

    def restart_database(self, mode):
        self.postgres.stop(mode)
        time.sleep(random.uniform(0, 5 if LONG else 1))
        self.postgres.start()
        self.stalls[mode].append(self.play_on())

    def round(self, number):
        first, *others = random.sample(self.nodes, len(self.nodes))
        self.kill(first)
        # The longest freeze outlasts the entries by which a node learns its write's fate.
        self.freeze(write_lands=number % 2 == 0, seconds=(0, 0, 25)[number % 3])
        for node, mode in zip(others, ("fast", "immediate"), strict=True):
            self.restart_database(mode)
            self.kill(node)


@contextmanager
def at_play(parties):
    """Everyone plays while the block lasts, and then to the end of their hand."""
    clients = [client for party in parties for client in party.clients]
    with ThreadPoolExecutor(len(clients)) as threads:
        playing = [threads.submit(client.play) for client in clients]
        try:
            yield clients, playing
            for party in parties:
                party.end()
            until(lambda: all(p.clients[-1].status == "ended" for p in parties), seconds=60)
        finally:
            for party in parties:
                party.gone.set()
            for client in playing:
                client.result()


def check_history(party):
    """The kept hands are one history, and all that each client wrote down is part of it."""
    table, last = party.table, party.table.view()
    replays = {
        seat: [get(table, f"/hands/{n + 1}", token).json() for n in range(last["hand"])]
        for seat, token in table.tokens.items()
    }
    if party.game == "holdem":
        check_chips(table, replays[0])
        hands = [[action for _, action in poker_moves(replay)] for replay in replays[0]]
    else:
        hands = match_actions(table)
    # A turn is counted for each deal and each action, so a hand's last turn has no action.
    history = dict(enumerate((action for hand in hands for action in [*hand, None]), start=1))
    assert len(history) == last["turn"]

    public, own = {}, {}
    for client in party.clients:
        for turn, action in client.acknowledged:
            assert history[turn] == action, f"an acknowledged action was lost at {party.name}"
        for turn, _, keys, cards in client.shown:
            assert public.setdefault(turn, keys) == keys, f"two histories at {party.name}"
            assert own.setdefault((turn, client.seat), cards) == cards
        kept = [replay["events"] for replay in replays[client.seat]]
        kinds = {event["type"] for events in kept for event in events}
        for hand, story in client.stories:
            told = [event for event in story if event["type"] in kinds]
            assert told == kept[hand - 1][: len(told)], f"two histories at {party.name}"

    for turn, (_, seat, _) in public.items():
        if devices := [client for client in party.clients if client.seat == seat]:
            allowed = set().union(*(client.sent[turn] for client in devices))
            allowed |= {"check", "fold"} if party.clocked else set()
            assert history[turn] in allowed, f"a move that nobody sent at {party.name}"
    if len(table.tokens) == len(last["seats"]) and not party.clocked:
        unseen = {turn for turn, action in history.items() if action and turn not in public}
        assert not unseen, f"a turn that nobody saw was played at {party.name}"
    return Counter(hands=len(hands), actions=len(history) - len(hands))


def timeouts(clients):
    sleepers = (client for client in clients if isinstance(client, Sleeper))
    return sum(e["type"] == "timed-out" for c in sleepers for _, told in c.stories for e in told)


@pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="finds a node's ports in /proc")
@pytest.mark.timeout(120 + 120 * ROUNDS)
@pytest.mark.parametrize("by_table", [False, True] if LONG else [False])
def test_troubles_leave_one_history_and_play_resumes(postgres, url, missing, tmp_path, by_table):
    with site(tmp_path, url, missing, by_table=by_table) as front:
        parties = [Party(front, seats, game=g, turnSeconds=clock) for g, clock, seats in TABLES]
        with at_play(parties) as (clients, playing):
            chaos = Chaos(front.nodes, postgres, clients, playing)
            chaos.play_on()
            for number in range(ROUNDS):
                chaos.round(number)
        totals = sum(map(check_history, parties), Counter())
    totals["acknowledged over HTTP"] = sum(len(client.acknowledged) for client in clients)
    totals["clocks run out"] = timeouts(clients)
    print(dict(totals), dict(sum((client.troubles for client in clients), Counter())), sep="\n")
    for trouble, stalls in chaos.stalls.items():
        print(f"{trouble}: worst wait {max(stalls)} of", *(seconds for seconds, _ in stalls))
    assert all(totals.values())
    assert max(chaos.stalls["kill"])[0] < RESUMES_WITHIN_SECONDS
