"""Split pots: halves, quarters, and who has to show."""

from cardtable.core.cards import parse_cards
from tests.games.poker.hands import call_down, deal, told

HIGH, LOW, SAME_LOW, NEITHER = "KhKdQhQd", "Ac2cJh9h", "Ad2dJs9s", "TcTd9c9d"


def omaha8(stacks, *holes, **options):
    return deal(stacks, game="omaha8", holes=" ".join(holes), board="3s 7d 8h Ks Qc", **options)


def shares(hand):
    return [(a.pot, a.seat, a.chips, a.half) for a in hand.view(None).awards]


def test_pot_is_halved_and_the_high_has_the_odd_chip():
    hand = omaha8([3] * 3, LOW, HIGH, NEITHER, ante=3)
    assert shares(hand) == [(0, 1, 5, "high"), (0, 0, 4, "low")]
    assert hand.view(None).awards[1].holding == hand.view(0).best_low
    assert (hand.view(0).best_low.ranks, hand.view(1).best_low) == (tuple("8732A"), None)


def test_high_takes_all_without_a_qualifying_low():
    assert shares(omaha8([3] * 2, HIGH, NEITHER, ante=3)) == [(0, 0, 6, None)]


def test_tied_lows_are_quartered():
    assert omaha8([4] * 3, LOW, HIGH, SAME_LOW, ante=4).payoffs == (-1, 2, -1)


def test_side_pot_is_halved_only_for_a_low_among_its_own_seats():
    hand = omaha8([2, 6, 6], LOW, HIGH, NEITHER, ante=6)
    assert shares(hand) == [(0, 1, 3, "high"), (0, 0, 3, "low"), (1, 1, 8, None)]


def test_hand_shows_if_it_wins_or_ties_either_half():
    hand = call_down(omaha8([50] * 4, HIGH, NEITHER, LOW, SAME_LOW))
    assert [kind for kind, *_ in told(hand, "show", "muck")] == ["show", "muck", "show", "show"]


def test_stud_low_gives_its_odd_chip_to_the_lowest_card():
    holes = "Ad2d3d4h7hKsJs Ac2c3c4s7sQhJh 9c9d9hTcTdJcJd"
    hand = deal([2] * 3, game="stud8", holes=holes, ante=2)
    assert shares(hand) == [(0, 2, 3, "high"), (0, 1, 2, "low"), (0, 0, 1, "low")]
    assert set(hand.view(None).awards[1].holding.cards) == set(parse_cards("Ac2c3c4s7s"))
