"""What each card takes, and the refusal of anything else."""

from itertools import combinations
from random import Random

import pytest

from cardtable import IllegalAction
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.pasur.captures import moves
from tests.games.pasur.deals import dealt, good_deals


def offered(card, pool):
    return {a for a in dealt(card, pool).legal_actions() if a.startswith(f"play {card}")}


def test_a_number_card_takes_any_one_set_that_makes_eleven():
    assert offered("7h", "As 4d 3c Kd") == {"play 7h take 4d", "play 7h take 3c As"}


def test_a_queen_or_a_king_takes_one_of_its_rank():
    assert offered("Qs", "Qc Qd Kc 5d") == {"play Qs take Qc", "play Qs take Qd"}
    assert offered("Ks", "Qc Qd Kc 5d") == {"play Ks take Kc"}


def test_a_jack_takes_every_number_card_and_jack_but_no_queen_or_king():
    [(_, taken)] = moves(parse_cards("Jd"), parse_cards("9s Qc Jh 4c Kd"))
    assert taken == parse_cards("4c 9s Jh")


@pytest.mark.parametrize("card", ["Jd", "7h"])
def test_a_card_that_cannot_capture_joins_the_pool(card):
    hand = dealt(card, "Qc Qd Kc Kd")
    hand.apply(f"play {card}")
    assert hand.view(None).board == parse_cards(f"Qc Qd Kc Kd {card}")


def test_a_seat_may_trail_one_card_while_another_could_capture():
    assert {"play Ks", "play 7h take 4d"} <= set(dealt("7h Ks", "4d Qc Qd Td").legal_actions())


def test_taken_cards_come_in_any_order_and_spelling():
    hand = dealt("7h", "As 4d 3c Kd")
    hand.apply("Play 7♥ TAKE ace_of_spades, 3C")
    assert hand.view(None).piles[0] == parse_cards("7h 3c As")


def test_the_search_finds_what_trying_every_set_finds():
    number = dict(zip("A23456789T", range(1, 11), strict=True))
    cards, rng = [card for card in FRESH_DECK if card.rank in number], Random(1)
    for _ in range(150):
        card, *pool = rng.sample(cards, 9)
        sets = [some for size in range(1, 9) for some in combinations(sorted(pool), size)]
        right = [some for some in sets if sum(number[c.rank] for c in (card, *some)) == 11]
        assert sorted(taken for _, taken in moves([card], pool)) == sorted(right or [()])


@pytest.mark.parametrize(
    ("action", "rule", "details"),
    [
        ("play 8h", "not-held", {"card": "8h"}),
        ("play 7h take 4s", "not-in-pool", {"card": "4s"}),
        ("play 7h take 3c", "not-eleven", {"sum": 10}),
        ("play 7h take 4d 3c As", "not-eleven", {"sum": 15}),
        ("play 7h", "must-capture", {"card": "7h"}),
        ("play Qs", "must-capture", {"card": "Qs"}),
        ("play Jd", "must-capture", {"card": "Jd"}),
        ("play Qs take Qd 4d", "picture-takes-one", {"card": "Qs"}),
        ("play Ks take Qd", "picture-takes-one", {"card": "Ks"}),
        ("play Jd take 4d", "jack-takes-all", {}),
        ("play Jd take As 4d 3c Qd", "jack-takes-all", {}),
        ("play 7h take 4d Qd", "cannot-capture", {"card": "7h"}),
        *[
            (text, "unknown-action", {})
            for text in ("play", "play 7h take", "play 7hQs", "play 7h 4d", "play 7h take 4d 4d")
        ],
    ],
)
def test_a_refusal_names_its_rule_and_changes_nothing(action, rule, details):
    hand = dealt("7h Qs Ks Jd", "As 4d 3c Qd")
    before = hand.view(0)
    with pytest.raises(IllegalAction) as refusal:
        hand.apply(action)
    assert (refusal.value.rule, refusal.value.details, hand.view(0)) == (rule, details, before)


def test_a_refusal_says_what_would_be_right():
    with pytest.raises(IllegalAction, match="add up to 10, not 11: play 7h take 4d or play 7h"):
        dealt("7h", "As 4d 3c Qd").apply("play 7h take 3c")


def test_nothing_is_played_after_the_end():
    hand = next(good_deals(5))
    while hand.to_act is not None:
        hand.apply(hand.legal_actions()[0])
    with pytest.raises(IllegalAction) as refusal:
        hand.apply("play 7h")
    assert refusal.value.rule == "hand-over"
