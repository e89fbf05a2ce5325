import pytest

from cardtable import equity
from cardtable.games.poker.equity import KERNELS
from cardtable.games.poker.ranges import read_range


@pytest.fixture(autouse=True)
def _plain_install(monkeypatch):
    monkeypatch.setattr(KERNELS, "counting", None)


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("QQ+", "QQ, KK, AA"),
        ("44 - 22", "22 33 44"),
        ("ATs+", "ATs, AJs, AQs, AKs"),
        ("A2o-A4o", "A2o, A3o, A4o"),
        ("T9s-87s", "T9s, 98s, 87s"),
        ("Ah Kh, Qs 10d", "AhKh, QsTd"),
        ("ka", "AKs, AKo"),
        ("AKs, AhKh:0", "AcKc, AdKd, AsKs"),
        ("AKs:50%", "AKs:0.5"),
    ],
)
def test_short_forms_mean_what_players_take_them_to(text, spelt):
    assert read_range(text) == read_range(spelt)


def test_classes_have_their_counts():
    assert [len(read_range(text)) for text in ("AA", "AKs", "AKo", "any")] == [6, 4, 12, 1326]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["AhKh", "QQ+, AKx"], "hand 2: 'AKx' is no part of a range"),
        (["AhKh", "76s+"], "write 76s alone, or 76s-AKs"),
        (["AA:1e-200", "KK"], "every weight is 0"),
        (["A10s", "K10x, AA"], "hand 2: 'K10x'"),
        (["AhKh", "AAs"], "is a pair"),
        (["AhKh", "A5s-K2s"], "is no run"),
        (["AhKh", "QQ:2"], "bad weight"),
        (["AhAd", "AsKs", "AA"], "hand 3: the known cards leave no hand"),
        (["AA", "AA", "AA"], "dealt together"),
    ],
)
def test_a_bad_range_is_named(hands, cause):
    with pytest.raises(ValueError, match=cause):
        equity(hands)


def test_a_range_is_the_weighted_mean_of_the_hands_that_the_known_cards_leave():
    board = "Qh 7h 2c"
    parts = [("QsQd", 1), ("7s7d", 0.25)]
    mean = sum(equity(["AhKh", hand], board).shares[0] * weight for hand, weight in parts) / 1.25
    hands = ["AhKh", "QsQd, 7s7d:0.25, AhAs"]
    counted, sampled = equity(hands, board), equity(hands, board, samples=1900, seed=1)
    assert (counted.exact, counted.deals, sampled.exact) == (True, 1980, False)
    assert counted.shares[0] == pytest.approx(mean)
    assert sampled.shares[0] == pytest.approx(mean, abs=sampled.error)
