"""Bomb pots, the big blind's ante and rabbit hunting."""

from datetime import datetime
from decimal import Decimal
from random import Random

import pytest

from cardtable import IllegalAction, new_hand, shuffled_deck
from cardtable.core.cards import parse_cards
from cardtable.games.poker.engine.hand import stakes_of
from cardtable.history import replay_text
from cardtable.history.converting import written
from cardtable.history.phh.writer import transcript_text, whole_stakes
from cardtable.history.transcript import Transcript, Win

DECK = shuffled_deck("table-7")


def test_a_bomb_pot_starts_on_the_flop_left_of_the_button():
    view = new_hand("holdem", deck=DECK, stacks=[100, 100, 4], bomb_pot=10, boards=2).view(0)
    assert (view.street, view.to_act, view.stacks, view.pot) == ("flop", 0, (90, 90, 0), 24)
    assert (view.board, view.second_board) == (tuple(DECK[6:9]), tuple(DECK[9:12]))
    assert view.legal == ("fold", "check", "raise 2", "raise 90")


def test_each_of_two_boards_wins_half_and_the_first_has_the_odd_chip():
    top = parse_cards("As Ks 2c Ad Kd 3d Ah 7c 8d Kh 7d 8c 9h 9s Jc Jd")
    deck = [*top, *(card for card in DECK if card not in top)]
    hand = new_hand("holdem", deck=deck, stacks=[100] * 3, bomb_pot=5, boards=2)
    while hand.to_act is not None:
        hand.apply("check")
    assert hand.payoffs == (3, 2, -5)
    assert [event.seat for event in hand.view(None).events if event.type == "show"] == [0, 1, 2]


@pytest.mark.parametrize(("stack", "ante", "blind"), [(100, 10, 10), (14, 4, 10), (6, 0, 6)])
def test_a_short_big_blind_pays_the_blind_before_the_ante(stack, ante, blind):
    view = new_hand("holdem", stacks=[100, stack, 100], blinds=(5, 10), big_blind_ante=10).view(2)
    assert (view.pot, view.bets) == (ante, (5, blind, 0))


def test_a_rabbit_hunt_shows_the_cards_that_would_have_come_once():
    hand = new_hand("holdem", deck=DECK, stacks=[100, 100])
    with pytest.raises(IllegalAction):
        hand.rabbit()
    hand.apply("fold")
    hand.rabbit()
    view = hand.view(None)
    assert [card for e in view.events if e.type == "rabbit" for card in e.cards] == DECK[4:9]
    assert view.board == ()
    with pytest.raises(IllegalAction):
        hand.rabbit()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"boards": 2}, "boards"),
        ({"bomb_pot": 0}, "bomb_pot"),
        ({"bomb_pot": 5, "ante": 1}, "ante"),
        ({"big_blind_ante": 2, "ante": 1}, "big_blind_ante"),
    ],
)
def test_options_at_odds_are_refused_by_name(options, cause):
    with pytest.raises(ValueError, match=f"^{cause}"):
        new_hand("holdem", stacks=[100, 100], **options)


@pytest.mark.parametrize("chip", ["1", "0.25"])
@pytest.mark.parametrize(
    "house",
    [{"bomb_pot": 5, "run_twice": True}, {"bomb_pot": 5, "boards": 2}, {"big_blind_ante": 3}],
)
def test_random_hands_survive_a_history(house, chip):
    rng = Random(1)
    for number in range(80):
        game = rng.choice(["holdem", "omaha8"])
        options = {"stacks": [rng.choice([1, 4, 9, 40]) for _ in range(rng.randint(2, 6))]} | house
        hand = new_hand(game, deck=shuffled_deck("house", number), **options)
        while hand.to_act is not None:
            hand.apply(rng.choice([*hand.legal_actions(), hand.legal_actions()[1]]))
        seats = range(len(options["stacks"]))
        kept = Transcript(
            game=game,
            stakes=stakes_of(hand),
            whole=whole_stakes(game, options),
            events=hand.view(None).events,
            wins=[Win(each.pot, each.seat, each.chips) for each in hand.view(None).awards],
            names=[None for _ in seats],
            seat_numbers=[seat + 1 for seat in seats],
            number=1,
            at=datetime(2026, 1, 1),
            worth=Decimal(chip),
        )
        [again] = replay_text(written(kept, "pokerstars"))
        [result] = replay_text(transcript_text(kept, 1))
        assert (again.error, again.recorded_stacks, again.net) == (None, None, result.net)
        assert (result.error, result.recorded_stacks) == (None, None)
        assert result.net == tuple(payoff * Decimal(chip) for payoff in hand.payoffs)
