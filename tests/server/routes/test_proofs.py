import random
import re

import pytest

from cardtable.core import commitments
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.shuffle import Stream, shuffled_deck
from cardtable.games.poker.engine import dealing
from cardtable.server.routes.proofs import Prover
from cardtable.server.wire import encode
from cardtable.table import table as table_module
from cardtable.table.refusal import Refusal
from cardtable.table.snapshot import TableSnapshot
from tests.table.driver import Driver, nonce_of

CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b")
DIGEST = re.compile(r"[0-9a-f]{64}")
DEALT = {"deal", "board", "pool", "bury", "offer", "draw", "burn"}
TABLES = [
    ("holdem", 4),
    ("short-deck", 3),
    ("stud", 7),
    ("triple-draw-27", 6),
    ("hokm", 2),
    ("hokm", 3),
    ("hokm", 4),
    ("pasur", 2),
]


class Listener:
    """Hears what a socket with proofs would."""

    def __init__(self, table, who):
        self.table, self.who, self.prover, self.told = table, who, Prover(), None
        self.messages, self.proofs, self.events = [], [], ()

    def hear(self):
        table = self.table.table
        player = table.person(self.who) if self.who else None
        snapshot = TableSnapshot(table, self.table.present, set())
        fields, self.events = snapshot.seen_by(player, host=False, now=self.table.now)
        story, self.told = snapshot.story(self.events, self.told)
        proof = self.prover.news(table, player, self.events)
        self.messages.append(encode({"table": fields, "events": story, "proof": proof}).decode())
        self.proofs.append(proof or {})
        return proof

    def all(self, key):
        return [each for proof in self.proofs for each in proof.get(key, ())]


def started(game, seats, **settings):
    return Driver(*"abcdefg"[:seats], game=game, seats=seats, **settings).start()


def choose(table, rng):
    """Few folds and large draws, so that hands reach reshuffles and showdowns."""
    view = table.table.hand.view(table.table.hand.to_act)
    if "stand-pat" in view.legal:
        return "discard " + " ".join(map(str, view.cards[: rng.randint(3, 5)]))
    if "fold" in view.legal and rng.random() < 0.1:
        return "fold"
    quiet = [action for action in view.legal if action in ("check", "call")]
    return str(rng.choice(quiet or [a for a in view.legal if a not in ("fold", "redeal")]))


def play_out(table, rng, *listeners):
    actions = []
    while True:
        for listener in listeners:
            listener.hear()
        if not table.table.to_act:
            return actions
        actions.append(choose(table, rng))
        table.act(actions[-1])


@pytest.fixture
def reshuffles(monkeypatch):
    """The packs that the engine's reshuffles made."""
    made = []

    class Watched(Stream):
        def shuffle(self, items):
            super().shuffle(items)
            made.append(list(items))

    monkeypatch.setattr(dealing, "Stream", Watched)
    return made


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_exactly_the_cards_due_are_opened_and_match_both_commitments(game, seats):
    table = started(game, seats)
    listeners = [Listener(table, who) for who in ("a", "b", None)]
    play_out(table, random.Random(1), *listeners)
    kinds = DEALT | ({"show"} if game in ("holdem", "short-deck", "stud") else set())
    for listener in listeners:
        packs, openings = listener.all("packs"), listener.all("openings")
        assert [(o["event"], o["index"], o["card"]) for o in openings] == [
            (place, index, str(card))
            for place, event in enumerate(listener.events)
            for index, card in enumerate(event.cards)
            if card and event.type in kinds
        ]
        for opening in openings:
            pack, at, card = opening["pack"], opening["position"], opening["card"]
            one, other = opening["salts"]
            assert packs[pack]["byPosition"][at] == commitments.digest(
                "at", "code", 1, pack, at, card, one
            )
            assert packs[pack]["byCard"][Card(card)] == commitments.digest(
                "card", "code", 1, pack, card, at, other
            )
        assert listener.hear() is None
        late = Listener(table, listener.who)
        late.hear()
        assert (late.all("packs"), late.all("openings")) == (packs, openings)
        assert late.all("packs")[0] is listeners[0].all("packs")[0]


@pytest.mark.parametrize("seats", [5, 6])
@pytest.mark.parametrize("seed", range(4))
def test_a_draw_game_deals_each_place_of_each_pack_once_and_in_order(seed, seats, reshuffles):
    table = started("triple-draw-27", seats)
    listeners = [Listener(table, who) for who in "abcdef"[:seats]]
    play_out(table, random.Random(seed), *listeners)
    packs = [shuffled_deck(table.table.state.deal.seed, 0), *reshuffles]
    assert [len(pack["byPosition"]) for pack in listeners[0].all("packs")] == [*map(len, packs)]
    opened = sorted(
        (o["pack"], o["position"], o["card"]) for each in listeners for o in each.all("openings")
    )
    whole = [(n, at, str(card)) for n, pack in enumerate(packs) for at, card in enumerate(pack)]
    assert opened == whole[: len(opened)]


@pytest.mark.parametrize("viewer", ["a", None])
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_swapping_unseen_cards_changes_only_digests(game, seats, viewer, reshuffles, monkeypatch):
    rng, table = random.Random(2), started(game, seats)
    listener = Listener(table, viewer)
    actions = play_out(table, rng, listener)
    sent, number = listener.messages, table.table.state.deal.number
    assert bool(reshuffles) == (game == "triple-draw-27")
    # A mucked hand is known to have lost, so its cards cannot be just any.
    mucked = [table.table.hand.view(seat).cards for seat in table.posted("muck")]
    in_pack = set(FRESH_DECK[16:] if game == "short-deck" else FRESH_DECK[seats == 3 :])
    del listener

    def replay(steps, one, other):
        def swapped(cards):
            return [{one: other, other: one}.get(card, card) for card in cards]

        def deck(seed, n):
            return swapped(shuffled_deck(seed, n)) if n == number else shuffled_deck(seed, n)

        packs = iter(reshuffles)

        class Rigged(Stream):
            def shuffle(self, items):
                items[:] = swapped(next(packs))

        monkeypatch.setattr(table_module, "shuffled_deck", deck)
        monkeypatch.setattr(dealing, "Stream", Rigged)
        twin = Listener(started(game, seats), viewer)
        twin.hear()
        for action in actions[:steps]:
            twin.table.act(CARD.sub(lambda found: str(*swapped([Card(found[0])])), action))
            twin.hear()
        return twin.messages

    compared = 0
    for steps in [len(actions), len(actions) - 1, *rng.choices(range(len(actions)), k=4)]:
        before = "\n".join(sent[: steps + 1])
        # The draw for the hakem shows cards of another deck.
        seen = CARD.findall(re.sub(r'"type":"opening".*?}', "", before))
        unseen = in_pack.difference(map(Card, seen), *(mucked if steps == len(actions) else ()))
        if len(unseen) < 2:
            continue
        try:
            after = "\n".join(replay(steps, *rng.sample(sorted(unseen), 2)))
        except Refusal:
            # A seat that failed to follow suit is known not to hold it.
            assert game == "hokm"
            continue
        assert after != before
        assert DIGEST.sub("#", after) == DIGEST.sub("#", before)
        compared += 1
    assert compared >= 2


def test_the_deal_keeps_the_promise_and_no_nonce_is_told_before_it():
    table = Driver(*"ab", game="hokm", seats=2)
    listener = Listener(table, None)
    table.commit(*"ab")
    assert not listener.hear()["next"]["closed"]
    table.start().reveal("b")
    promised = listener.hear()["next"]
    given = [commitments.nonce_commitment("code", 1, nonce_of(who, 1)) for who in "ab"]
    both = {
        "hand": 1,
        "commitment": commitments.seed_commitment("code", 1, "secret of 1"),
        "commitments": [{"seat": seat, "commitment": given[seat]} for seat in (0, 1)],
    }
    assert promised == both | {"number": 0, "closed": True, "revealed": given[1:]}
    assert nonce_of("b", 1) not in "".join(listener.messages)
    table.wait()
    proof = listener.hear()
    nonces = [None, nonce_of("b", 1)]
    deal = {"game": "hokm", "players": 2, "first": 0, "number": 1, "nonces": nonces}
    assert proof["deal"] == both | deal
    assert (proof["next"]["hand"], proof["next"]["number"]) == (2, 2)


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"game": "hokm"}, True),
        ({"game": "pasur"}, True),
        ({"revealSeed": True}, True),
        ({}, False),
    ],
)
def test_a_secret_is_told_only_after_its_own_hand_and_in_poker_only_by_choice(settings, told):
    table = Driver(*"ab", seats=2, **settings).start()
    listener = Listener(table, "a")
    play_out(table, random.Random(3), listener)
    assert listener.proofs[-1].get("secret") == ("secret of 1" if told else None)
    table.wait()
    listener.hear()
    sent = "".join(listener.messages)
    assert sent.count("secret of") == told
    assert table.table.state.deal.seed not in sent


def test_a_shared_seed_table_sends_no_proofs():
    assert Listener(started("holdem", 2, sharedSeed=True), "a").hear() is None


def test_a_nonce_reaches_the_deal_over_a_real_socket(server):
    table, nonce = server.table("holdem"), "7" * 64
    token = table.join("Ada")

    def told(socket, key):
        return socket.receive(lambda message: key in message.get("proof", ()))["proof"]

    with table.socket(token, proofs=True) as socket, table.socket(token) as plain:
        promised = told(socket, "next")["next"]
        commitment = commitments.nonce_commitment(table.code, 1, nonce)
        table.command(token, "commit", hand=1, commitment=commitment)
        table.start(fill="casual")
        table.command(token, "nonce", hand=1, nonce=nonce)
        proof = told(socket, "deal")
        assert "proof" not in plain.receive(lambda message: message["table"]["hand"] == 1)
    assert proof["deal"]["commitment"] == promised["commitment"]
    assert proof["deal"]["nonces"] == [nonce]
    assert [opening["position"] for opening in proof["openings"]] == [0, 6]
    late = table.post("/commands", {"type": "nonce", "hand": 1, "nonce": nonce}, token)
    assert late.status_code == 409
