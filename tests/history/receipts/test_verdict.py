import copy
import json
from itertools import count

import pytest
from click.testing import CliRunner

from cardtable.cli import main
from cardtable.core import commitments
from cardtable.core.actions import Misdeal
from cardtable.core.cards import FRESH_DECK
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from cardtable.history.receipts import ReceiptError, parse, verify
from tests.cheating import cheating
from tests.history.receipts.keeping import dealt, play_out, receipts

OTHER = "0" * 64


def check(receipt):
    return verify(parse(json.dumps(receipt)))


def happened(receipt, kind):
    return any(event["type"] == kind for event in receipt["events"])


def assert_honest(kept):
    *seated, watching = verdicts = [check(receipt) for receipt in kept]
    assert len({verdict.fingerprint for verdict in verdicts}) == 1
    assert all(verdict.doubt is None and verdict.opened >= 4 for verdict in seated)
    assert "gave no nonce" in watching.doubt
    assert all(check(receipt | {"secret": None}).doubt for receipt in kept)


@pytest.fixture(scope="module")
def holdem(server):
    return receipts(server, "holdem", 2, revealSeed=True)[0]


@pytest.fixture(scope="module")
def hokm(server):
    return receipts(server, "hokm", 1, bots=3)[0]


@pytest.fixture
def command(tmp_path):
    def run(content):
        (tmp_path / "receipt.json").write_bytes(content)
        return CliRunner().invoke(main, ["verify", str(tmp_path / "receipt.json")])

    return run


@pytest.mark.parametrize("game", ["holdem", "short-deck", "omaha", "stud", "stud5", "draw5"])
def test_an_honest_poker_hand_proves_both_claims(server, game):
    assert_honest(receipts(server, game, 2, revealSeed=True))


def test_a_board_that_is_run_twice_takes_the_next_cards(server):
    with dealt(server, "holdem", 2, revealSeed=True, runTwice=True) as (table, keepers):
        table.act(table.view(table.tokens[table.view()["toAct"]])["legal"][-1])
        for action in ("call", "run-twice", "run-twice"):
            table.act(action)
        for keeper in keepers:
            keeper.until(lambda view: view.get("payoffs"))
    assert_honest([keeper.receipt for keeper in keepers])
    assert check(keepers[0].receipt).opened == 14


def test_a_reshuffle_is_checked_as_a_pack_of_its_own(server):
    kept = receipts(server, "triple-draw-27", 3, revealSeed=True)
    assert len(kept[0]["packs"]) == 2
    assert_honest(kept)
    kept[0]["packs"][1]["byPosition"][-1] = OTHER
    with pytest.raises(ReceiptError, match="pack 1 is not"):
        check(kept[0])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_honest_hand_of_hokm_proves_both_and_shows_the_draw_for_hakem(server, players):
    kept = receipts(server, "hokm", 1, bots=players - 1)
    assert_honest(kept)
    assert "the draw for the hakem, which the secret bears out" in check(kept[0]).rerolls[0]


def test_a_buried_jack_is_dealt_last_from_its_own_position(server):
    for _ in range(80):
        with dealt(server, "pasur", 2) as (table, keepers):
            if happened(keepers[0].receipt, "bury"):
                assert_honest(play_out(table, keepers))
                return
    pytest.fail("a quarter of all deals bury a jack, but none of these did")


def test_poker_without_its_secret_proves_only_that_the_deck_was_fixed(server, command):
    result = command(json.dumps(receipts(server, "holdem", 2)[0]).encode())
    assert result.exit_code == 0
    assert "Proved: the deck was fixed first" in result.output
    assert "Not proved: that nobody picked the deck, because the receipt has no" in result.output


def test_a_withheld_nonce_is_shown_as_a_reroll(server, command):
    receipt = receipts(server, "holdem", 2, withheld=[1], revealSeed=True)[0]
    assert (
        "Re-roll: the nonce of seat 1 was withheld." in command(json.dumps(receipt).encode()).output
    )


@pytest.mark.parametrize(
    ("how", "causes"),
    [
        ("swap", ["deal order gives"] * 2),
        ("twice", ["dealt twice|pack 0 is not", "dealt twice"]),
        ("seed", ["secret is not the one"] * 2),
    ],
)
def test_each_seat_catches_a_cheating_server(start_server, command, how, causes):
    kept = receipts(start_server(command=cheating(how)), "holdem", 2, revealSeed=True)
    for receipt, cause in zip(kept, causes, strict=False):
        with pytest.raises(ReceiptError, match=cause):
            check(receipt)
        assert command(json.dumps(receipt).encode()).exit_code == 1


def first(receipt, kind):
    return next(event for event in receipt["events"] if event["type"] == kind)


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda r: r["openings"].pop(), "never opened"),
        (lambda r: r["openings"].append(r["openings"][0]), "opening too many"),
        (lambda r: r["openings"][0].update(position=40), "deal order gives position 0"),
        (lambda r: r["openings"][0]["salts"].reverse(), "not the card that was committed"),
        (lambda r: first(r, "board")["cards"].reverse(), "was opened for it"),
        (lambda r: first(r, "deal").update(seat=5), "not the one that is due"),
        (lambda r: first(r, "board")["cards"].append("As"), "this game's streets"),
        (lambda r: first(r, "board").update(cards=[None] * 3), "hides a card"),
        (lambda r: r.update(nonce="abc"), "64 lower-case hex digits"),
        (lambda r: r.update(table="elsewhere"), "not the one it committed to"),
        (lambda r: r.update(secret=OTHER), "secret is not the one"),
        (lambda r: r.update(events=[], openings=[]), "no deal"),
        (lambda r: r["packs"][0]["byPosition"].__setitem__(50, OTHER), "pack 0 is not"),
        (lambda r: r["packs"][0]["byPosition"].pop(), "51 cards"),
        (lambda r: r["deal"]["nonces"].reverse(), "not the one it committed to"),
        (lambda r: r["deal"].update(number=1), "deck 0 was due"),
        (lambda r: r["deal"].update(game="snap"), "not one of the games"),
        (lambda r: r["promised"].update(commitment=OTHER), "changed its commitment"),
        (lambda r: r["promised"]["commitments"].pop(), "changed after they were closed"),
    ],
)
def test_a_tampered_receipt_fails_with_its_cause(holdem, tamper, cause):
    receipt = copy.deepcopy(holdem)
    tamper(receipt)
    with pytest.raises(ReceiptError, match=cause):
        check(receipt)


@pytest.mark.parametrize("change", [{"nonce": None}, {"nonce": OTHER}, {"promised": None}])
def test_only_ones_own_nonce_given_blind_proves_that_nobody_picked(holdem, change):
    assert check(holdem | change).doubt


def test_a_receipt_without_a_seat_gets_only_the_first_proof_whatever_its_nonce(holdem, command):
    heading, _, first, second = command(
        json.dumps(holdem | {"seat": None}).encode()
    ).output.splitlines()
    assert heading.endswith("the receipt says a spectator saved it")
    assert first.startswith("Proved: the deck was fixed first")
    assert second.startswith("Not proved: that nobody picked the deck, because it is a spectator's")


def test_a_seat_plays_only_what_it_was_dealt(hokm):
    receipt = copy.deepcopy(hokm)
    one, two = [e for e in receipt["events"] if e["type"] == "play" and e["seat"]][:2]
    one["cards"], two["cards"] = two["cards"], one["cards"]
    with pytest.raises(ReceiptError, match="did not hold"):
        check(receipt)


def is_misdeal(secret, number):
    try:
        new_hand(
            "pasur", deck=shuffled_deck(commitments.mix("t", 1, secret, []), number), players=2
        )
    except Misdeal:
        return True
    return False


def after_a_skip(misdeal):
    """A spectator's receipt of Pasur, dealt from deck 1 where deck 0 was due."""
    secret = next(
        s for s in map(str, count()) if is_misdeal(s, 0) == misdeal and not is_misdeal(s, 1)
    )
    seed = commitments.mix("t", 1, secret, [])
    deck = [str(card) for card in shuffled_deck(seed, 1)]
    salts = {card: commitments.salts(seed, 0, at, card) for at, card in enumerate(deck)}
    events = [
        {"type": e.type, "seat": e.seat, "cards": [card and str(card) for card in e.cards]}
        for e in new_hand("pasur", deck=deck, players=2).view(None).events
    ]
    openings = [
        {"event": at, "index": index, "pack": 0, "position": deck.index(card)}
        | {"card": card, "salts": salts[card]}
        for at, event in enumerate(events)
        for index, card in enumerate(event["cards"])
        if card
    ]
    by_position = [
        commitments.position_commitment("t", 1, 0, *p, salts[p[1]][0]) for p in enumerate(deck)
    ]
    by_card = [
        commitments.card_commitment("t", 1, 0, card, deck.index(card), salts[card][1])
        for card in map(str, FRESH_DECK)
    ]
    deal = {"hand": 1, "game": "pasur", "players": 2, "first": 0, "number": 1, "nonces": []}
    return {
        **{"format": "cardtable-receipt", "version": 1, "table": "t", "secret": secret},
        **{"seat": None, "promised": None, "nonce": None, "events": events, "openings": openings},
        "deal": deal
        | {"commitment": commitments.seed_commitment("t", 1, secret), "commitments": []},
        "packs": [{"pack": 0, "byPosition": by_position, "byCard": by_card}],
    }


def test_a_skipped_deck_must_really_be_a_misdeal():
    assert "skipped as a misdeal" in check(after_a_skip(misdeal=True)).rerolls[0]
    with pytest.raises(ReceiptError, match="no misdeal"):
        check(after_a_skip(misdeal=False))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_prints_the_fingerprint_and_both_claims(holdem, command, encoding):
    result = command(json.dumps(holdem, indent=2).replace("\n", "\r\n").encode(encoding))
    other_showed = any(e["type"] == "show" and e["seat"] == 1 for e in holdem["events"])
    assert result.output.splitlines()[1:] == [
        f"Fingerprint: {check(holdem).fingerprint}",
        f"Proved: the deck was fixed first (cards opened: {9 if other_showed else 7}).",
        "Proved: nobody picked the deck.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"format": "cardtable-rec', "not one whole JSON"),
        (b"[]", "not a receipt"),
        (b'{"format": "cardtable-receipt", "version": 2}', "version is 2"),
        (b'{"format": "cardtable-receipt", "version": 1}', "missing required field `table`"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b" " * 1_000_001, "too large", id="large"),
        (b"%PDF-1.7", "a PDF"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(command, content, cause):
    result = command(content)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_dead_blind_changes_no_verdict(holdem):
    posted = {"type": "dead-blind", "seat": 0, "amount": 1}
    assert [event["type"] for event in holdem["events"][:1]] == ["small-blind"]
    assert check(holdem | {"events": [posted, *holdem["events"][1:]]}) == check(holdem)
