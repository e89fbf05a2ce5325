"""The deal, the order of play, surs and the leftovers."""

import pytest

from cardtable import Misdeal, new_hand
from cardtable.core.cards import FRESH_DECK, Card, parse_cards
from cardtable.core.events import Event
from tests.games.pasur.deals import WORKED, dealt, good_deals, random_turns


@pytest.mark.parametrize("worked", WORKED, ids=lambda worked: worked["shows"][:50])
def test_worked_hand_plays_out_as_recorded(worked):
    if worked.get("misdeal"):
        with pytest.raises(Misdeal, match="too many"):
            new_hand("pasur", deck=worked["deck"], **worked["options"])
        return
    hand = new_hand("pasur", deck=worked["deck"], **worked["options"])
    for action in worked["actions"]:
        assert action in hand.legal_actions()
        hand.apply(action)
    assert hand.payoffs == tuple(worked["payoffs"])


def test_batches_go_round_from_the_seat_after_the_dealer_and_then_to_the_pool():
    hand = new_hand("pasur", deck=FRESH_DECK, players=3, dealer=0)
    assert [hand.view(seat).cards[0].rank for seat in range(3)] == ["4", "2", "3"]
    assert (hand.view(None).board, hand.to_act) == (parse_cards("5c 5d 5h 5s"), 1)


def test_a_lone_jack_in_the_pool_is_buried_and_is_the_dealers_last_card():
    hand = dealt("", "9c Jh 9d Ks", stock="Qs")
    view = hand.view(None)
    assert (view.board, view.buried, view.stock) == (parse_cards("9c 9d Ks Qs"), Card("Jh"), 40)
    assert [event.type for event in view.events] == ["deal", "deal", "pool", "bury", "pool"]
    while hand.view(None).stock:
        hand.apply(hand.legal_actions()[0])
    last = hand.view(1).events[-1]
    assert (last.seat, last.cards[-1]) == (1, Card("Jh"))


def test_two_queens_and_two_kings_are_no_misdeal():
    assert dealt("", "Qc Qd Kc Jd", stock="Kd").view(None).board == parse_cards("Qc Qd Kc Kd")


def test_without_a_deck_a_misdeal_is_dealt_again(monkeypatch):
    decks = [FRESH_DECK, parse_cards(next(w["deck"] for w in WORKED if w.get("misdeal")))]
    monkeypatch.setattr("cardtable.games.shuffled_deck", decks.pop)
    assert new_hand("pasur").view(0).cards == FRESH_DECK[:4]


@pytest.mark.parametrize(("players", "batches"), [(2, 6), (3, 4), (4, 3)])
def test_new_batches_go_to_the_seats_alone_and_the_turn_goes_round(players, batches):
    for before, action, after in random_turns(5, players=players):
        if after.to_act is not None:
            assert after.to_act == (before.seat + 1) % players
            assert set(after.board) == set(before.board) ^ set(action.cards[1:] or action.cards)
        else:
            deals = [event.seat for event in after.events if event.type == "deal"]
            plays = [event.seat for event in after.events if event.type == "play"]
            assert (deals, len(plays)) == (list(range(players)) * batches, 48)


def test_partners_share_a_pile_but_do_not_see_each_others_cards():
    hand = dealt("7h", "4d Kc Qc Td", players=4, dealer=1)
    hand.apply("play 7h take 4d")
    view = hand.view(0)
    assert (view.sides, view.piles) == ((0, 1, 0, 1), (parse_cards("7h 4d"), ()))
    assert view.events[0] == Event("deal", 2, cards=(None,) * 4, private=True)


def test_leftovers_go_to_the_last_to_capture_and_are_no_sur():
    ends = [view for *_, view in random_turns(20, last_batch_sur=True) if view.count]
    swept = [view for view in ends if view.events[-1].type == "sweep"]
    assert {view.last_capture for view in swept} == {0, 1}
    for view in swept:
        taker = [event.seat for event in view.events if event.type == "take"][-1]
        sweep = view.events[-1]
        assert sweep.seat == taker
        assert set(sweep.cards) <= set(view.piles[taker])
        assert sum(view.surs) == sum(event.type == "sur" for event in view.events)


@pytest.mark.parametrize(
    ("options", "surs"),
    [
        ({}, 1),
        ({"scores": [49, 60]}, 1),
        ({"scores": [50, 0]}, 0),
        ({"scores": [500, 0], "sur_limit": None}, 1),
        ({"scores": [20, 0], "sur_limit": 20}, 0),
        ({"picture_sur": False}, 1),
    ],
)
def test_clearing_the_pool_is_a_sur_below_the_limit(options, surs):
    hand = dealt("3h", "Ac Ad 2c 4d", **options)
    hand.apply("play 3h take Ac Ad 2c 4d")
    assert hand.view(None).surs == (surs, 0)
    assert [e.type for e in hand.view(None).events[3:]] == ["play", "take", *["sur"] * surs]


def test_a_jack_makes_no_sur():
    hand = dealt("Jh", "Ac Ad 2c 4d")
    hand.apply("play Jh take Ac Ad 2c 4d")
    assert (hand.view(None).board, hand.view(None).surs) == ((), (0, 0))


@pytest.mark.parametrize("allowed", [True, False])
def test_a_queen_makes_a_sur_unless_the_house_says_not(allowed):
    hand = dealt("Jh", "Ac Ad 2c Qd", second="Qs", picture_sur=allowed)
    hand.apply("play Jh take Ac Ad 2c")
    hand.apply("play Qs take Qd")
    assert hand.view(None).surs == (0, int(allowed))


@pytest.mark.parametrize("allowed", [True, False])
def test_the_last_batch_has_no_sur_unless_the_house_allows_it(allowed):
    made = {
        sum(after.surs) - sum(before.surs)
        for before, action, after in random_turns(40, players=4, last_batch_sur=allowed)
        if not before.stock and action.cards[0].rank != "J"
        if before.board and set(action.cards[1:]) == set(before.board)
    }
    assert made == {int(allowed)}


def test_a_seat_with_one_legal_action_still_takes_it():
    hand = next(good_deals(5))
    for _ in range(47):
        hand.apply(hand.legal_actions()[0])
    assert (hand.to_act, len(hand.legal_actions()), hand.payoffs) == (1, 1, None)
