import msgspec
import pytest

from cardtable.core import commitments
from cardtable.table import play, seating
from cardtable.table.facts import decode_fact, encode_fact
from cardtable.table.refusal import Refusal
from cardtable.table.seed_mix import SeedMix
from cardtable.table.table import Table
from tests.table.driver import Driver, nonce_of


def refused(command, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        command(*arguments, **fields)
    return caught.value.code


def draw(table):
    return table.table.state.draw


def withheld(table):
    return [news.seat for news in table.table.state.news if news.type == "withheld"]


def test_commitments_close_when_everyone_has_made_one_during_a_hand():
    table = Driver(*"ab").start(fill="casual")
    table.commit("b")
    assert draw(table).closed is None
    assert refused(table.reveal, "b") == "not-now"
    table.commit("a")
    assert draw(table).closed == table.now
    assert refused(table.commit, "a") == "not-now"
    table.reveal(*"bab")
    assert table.restored().state == table.table.state
    table.next_hand()
    nonces = [nonce_of("a", 2), nonce_of("b", 2)]
    assert table.table.state.deal.seed == commitments.mix("code", 2, "secret of 2", nonces)
    assert (draw(table), withheld(table)) == (SeedMix("secret of 3"), [])


def test_commitments_close_with_the_hand_at_the_latest():
    table = Driver(*"ab").start()
    table.commit("a")
    table.fold_out()
    assert refused(table.commit, "b") == refused(table.reveal, "b") == "not-now"
    table.reveal("a")


def test_the_first_deal_waits_only_until_the_last_nonce():
    table = Driver(*"ab")
    table.commit(*"ab")
    assert draw(table).closed is None
    table.start().reveal("a")
    table.wait(0.2)
    assert table.table.hand is None
    table.reveal("b")
    table.wait(0)
    assert (table.view()["hand"], withheld(table)) == (1, [])


@pytest.mark.parametrize("game", ["holdem", "pasur"])
def test_no_deal_waits_over_a_second_and_a_withheld_nonce_is_shown(game):
    table = Driver(*"ab", game=game, seats=2)
    table.commit(*"ab")
    table.start().reveal("a")
    table.wait(0.9)
    table.reveal("a")
    table.start()
    assert (table.table.hand, table.due()) == (None, 1001)
    table.wait()
    assert withheld(table) == [1]
    nonces = [nonce_of("a", 1), None]
    assert table.table.state.deal.seed == commitments.mix("code", 1, "secret of 1", nonces)
    assert refused(table.command, "b", "nonce", hand=1, nonce=nonce_of("b", 1)) == "not-now"


@pytest.mark.parametrize(("people", "seconds"), [("", 0), ("a", 1), ("ab", 0)])
def test_the_second_runs_from_closing_and_only_if_somebody_committed(people, seconds):
    table = Driver(*"ab", pace=0).start()
    table.commit(*people)
    table.wait(5)
    table.fold_out()
    assert table.due() == table.now + seconds


def test_a_new_commitment_replaces_the_old_and_only_its_nonce_is_taken():
    table = Driver(*"ab")
    table.command(
        "a", "commit", hand=1, commitment=commitments.nonce_commitment("code", 1, "0" * 64)
    )
    table.commit("a")
    table.start()
    assert len(draw(table).pledges) == 1
    assert refused(table.command, "a", "nonce", hand=1, nonce="0" * 64) == "bad-request"
    table.reveal("a")


@pytest.mark.parametrize("text", ["", "a" * 63, "a" * 65, "A" * 64, "a" * 64 + "\n"])
def test_a_commitment_is_64_hex_digits(text):
    with pytest.raises(msgspec.ValidationError, match="commitment"):
        Driver("a").command("a", "commit", hand=1, commitment=text)


def test_only_a_seat_commits_and_only_to_the_next_deal_of_a_table_with_proofs():
    assert refused(Driver("a").commit, "host") == "no-seat"
    assert refused(Driver("a").command, "a", "commit", hand=2, commitment="a" * 64) == "not-now"
    assert refused(Driver("a", sharedSeed=True).commit, "a") == "not-now"


def test_leaving_takes_back_a_commitment_only_while_they_are_open():
    table = Driver(*"abcd").start()
    table.commit(*"ab")
    table.command("a", "leave")
    table.commit(*"cd")
    table.command("b", "leave")
    table.join("e")
    assert refused(table.commit, "e") == "not-now"
    table.reveal(*"cd")
    table.next_hand()
    assert [pledge.seat for pledge in table.table.state.deal.draw.pledges] == [1, 2, 3]
    assert withheld(table) == [1]


def test_a_commitment_follows_its_maker_to_another_seat_and_game():
    table = Driver(*"ab", game="hokm")
    table.commit(*"ab")
    table.command("a", "move", seat=3)
    assert [(p.seat, p.name) for p in draw(table).pledges] == [(1, "b"), (3, "a")]
    table.command("host", "switch", game="holdem", seats=2)
    assert [(p.seat, p.name) for p in draw(table).pledges] == [(0, "a"), (1, "b")]
    table.start().reveal(*"ab")
    table.wait(0)
    assert table.table.state.deal.draw.secret == "secret of 1"


def test_a_void_hand_spends_its_secret_and_the_next_deal_still_waits_for_nonces():
    table = Driver(*"ab").start()
    table.commit("a")
    table.table.state.deal.actions.append("no such action")
    table.table = Table.restore([decode_fact(encode_fact(table.table.state))])
    table.wait(0)
    assert (table.table.hand, table.due()) == (None, table.now + 1)
    table.reveal("a")
    table.wait(0)
    assert table.table.state.deal.draw.secret == "secret of 2"


def test_a_table_stored_without_a_secret_never_deals_from_an_empty_one():
    secrets = []
    for fresh in ("one", "two"):
        table = Table.open("code", "host", {"game": "holdem"})
        seating.seat_person(table, "a", "a")
        play.start(table, "casual", fresh, 0)
        secrets += [table.state.deal.draw.secret, table.state.draw.secret]
    assert len({*secrets, "", "one", "two"}) == 7


def test_revealing_the_seed_is_fixed_when_the_table_is_made():
    assert refused(Driver().command, "host", "settings", revealSeed=True) == "bad-request"
