"""To a bot, a dead blind is the same as an ante from that one seat."""

import pytest

import cardtable
from cardtable.bots.poker.strong.betting_history import moves_by_seat
from cardtable.bots.poker.strong_stud_draw.reading import stories


def dealt(game, **options):
    deck = cardtable.shuffled_deck("dead", 0)
    return cardtable.new_hand(game, deck=deck, stacks=[400] * 4, blinds=(5, 10), **options)


@pytest.mark.parametrize(
    ("game", "reading"), [("holdem", moves_by_seat), ("single-draw-27", stories)]
)
def test_a_dead_blind_counts_in_the_pot_and_not_in_the_bet(game, reading):
    hands = dealt(game, dead_blinds=[2]), dealt(game, ante=[0, 0, 5, 0])
    for hand in hands:
        for action in ["call"] * 3 + ["check"] + ["stand-pat"] * 4 * (game != "holdem"):
            hand.apply(action)
        hand.apply("raise 30")
        hand.apply("call")
    dead, ante = (reading(hand.view(hand.to_act)) for hand in hands)
    assert dead == ante


@pytest.mark.parametrize("level", ["casual", "strong"])
@pytest.mark.parametrize("game", ["holdem", "badugi"])
def test_bots_play_out_a_hand_with_a_dead_blind(game, level):
    hand, bot = dealt(game, dead_blinds=[2]), cardtable.bot(level, seed=1)
    while hand.to_act is not None:
        hand.apply(bot.choose(hand.view(hand.to_act)))
    assert sum(hand.payoffs) == 0
