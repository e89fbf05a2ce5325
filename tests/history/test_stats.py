"""Statistics against values worked out by hand, and their secrecy."""

import random

import pytest

from cardtable import new_hand, shuffled_deck
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.stats import Stats, hand_stats
from cardtable.table import members
from cardtable.table import table as table_module
from cardtable.table.club_link import ClubLink, ClubRules
from cardtable.table.results import encode_results
from tests.table.driver import Driver


def played(top, actions, game="holdem", **options):
    """Seat 0 has the small blind, seat 1 the big one, and seat 2 the button."""
    rest = [card for card in map(str, shuffled_deck("stats", 0)) if card not in top.split()]
    hand = new_hand(game, deck=top.split() + rest, stacks=[200] * 3, **options)
    for action in actions.split(", "):
        hand.apply(action)
    return hand_stats(hand.view(None))


@pytest.fixture(scope="module")
def totals():
    hands = [
        # Aces re-raise kings and win at the showdown: +70, -2, -68.
        played(
            "As 7c Ks Ah 2d Kh  Ad Kd 9c 4h 3s",
            "raise 6, raise 18, fold, call, raise 20, call, check, raise 30, call, check, check",
        ),
        # The big blind wins with no decision: -1, +1, 0.
        played("", "fold, fold"),
        # Nobody raises until the flop: -2, -6, +8.
        played("", "call, call, check, check, raise 4, raise 12, fold, fold"),
        # At five times the stakes, the big blind calls down with a flush: -5, +75, -70.
        played(
            "2c Qh Js 3d 9h Jd  Ah 6h 2h 8c 4s",
            "raise 30, fold, call, check, raise 40, call, check, check, check, check",
            blinds=(5, 10),
        ),
        # A bomb pot has no first round. Aces take one board, and kings the other: +2, +2, -4.
        played(
            "As Ks 7c Ah Kh 2d  Ad 9c 4h Kd Kc 9h  3s 5s  8d Jc",
            ", ".join(["check"] * 9),
            bomb_pot=4,
            boards=2,
        ),
    ]
    sums = [Stats(), Stats(), Stats()]
    for hand in hands:
        for seat, stats in hand.items():
            sums[seat].add(stats)
    return sums


BY_HAND = {
    "hands": (5, 5, 5),
    "net": (70 - 1 - 2 - 5 + 2, -2 + 1 - 6 + 75 + 2, -68 + 8 - 70 - 4),
    "bb100": (20 * (35 - 0.5 - 1 - 0.5 + 1), 20 * (-1 + 0.5 - 3 + 7.5 + 1), 20 * (-34 + 4 - 7 - 2)),
    "vpip": (2 / 4, 1 / 3, 3 / 4),
    "pfr": (1 / 4, 0 / 3, 2 / 4),
    "threeBet": (1 / 2, 0 / 1, None),
    "aggression": (1 / 2, 1 / 2, 3 / 4),
    "showdowns": (2, 2, 3),
    "wentToShowdown": (2 / 3, 2 / 3, 3 / 4),
    "wonAtShowdown": (2 / 2, 2 / 2, 0 / 3),
}


def test_each_figure_is_the_one_worked_out_by_hand(totals):
    for seat, stats in enumerate(totals):
        assert stats.figures() == {name: values[seat] for name, values in BY_HAND.items()}


def test_the_best_hands_are_those_shown_on_either_board(totals):
    assert [[(hand.category, hand.won) for hand in stats.best] for stats in totals] == [
        [("trips", True), ("trips", True)],
        [("quads", True), ("flush", True)],
        # The kings of the first hand and the jacks of the fourth were mucked.
        [("pair", False)],
    ]


def test_a_bring_in_is_no_choice_and_completing_it_is_a_raise():
    top = "As Ks Qs Ah Kh Qh 2c 9d Td"
    stats = played(top, "bring-in, raise 2, raise 4, fold, fold", "stud", bring_in=1, bets=(2, 4))
    figures = [[stats[seat].figures()[n] for n in ("vpip", "pfr", "threeBet")] for seat in range(3)]
    assert figures == [[0, 0, None], [1, 1, None], [1, 1, 1]]


@pytest.mark.parametrize("game", VARIANTS)
def test_every_game_is_counted(game):
    dice = random.Random(game)
    for number in range(10):
        deck = shuffled_deck(game, number)
        hand = new_hand(game, deck=deck, stacks=[30, None, 50, 9])
        while hand.to_act is not None:
            hand.apply(dice.choice(hand.legal_actions()[:3]))
        stats = hand_stats(hand.view(None))
        assert {seat: own.net for seat, own in stats.items()} == {
            seat: hand.payoffs[seat] for seat in (0, 2, 3)
        }
        for own in stats.values():
            assert own.reraised <= own.raised <= own.entered <= own.chances <= 1
            assert len(own.best) <= own.showdowns <= own.stayed <= 1


def test_a_seats_own_view_is_refused():
    hand = new_hand("holdem", stacks=[20, 20])
    hand.apply("fold")
    with pytest.raises(ValueError, match="spectator's view"):
        hand_stats(hand.view(0))


def test_swapping_cards_that_the_table_never_saw_changes_no_stored_figure(monkeypatch):
    def night(deck, seed):
        monkeypatch.setattr(table_module, "shuffled_deck", lambda *_: deck)
        dice, table = random.Random(seed), Driver()
        table.table.state.club = ClubLink("club", ClubRules(1, "Friday", False))
        for number, name in enumerate("abcd", 1):
            table.run(lambda t, n=number, who=name: members.seat_member(t, n, who, who, None, None))
        table.start().command("host", "end")
        while table.table.to_act:
            legal = table.table.hand.legal_actions()[:3]
            table.act(dice.choices(legal, [1, 6, 1][: len(legal)])[0])
        view = table.table.hand.view(None)
        table.run(members.close_for_the_night)
        assert all(player.stats.hands == 1 for player in table.results[0].players)
        return view, encode_results(table.results)

    swaps = {"folded": 0, "mucked": 0}
    for seed in range(15):
        view, stored = night(deck := shuffled_deck("swap", seed), seed)
        for place in (place for place in range(8) if deck[place] not in view.hands[place % 4]):
            swapped = list(deck)
            swapped[place], swapped[-1] = swapped[-1], swapped[place]
            seen, stored_then = night(swapped, seed)
            # A mucked hand is known to have lost, so a swap that makes it show is no secret.
            if seen.hands == view.hands:
                assert stored_then == stored
                swaps["mucked" if view.in_hand[place % 4] else "folded"] += 1
    assert min(swaps.values()) > 10
