"""Exports of random hands, read back by us and by PokerKit."""

import datetime
import random
import re
import tomllib
import warnings

import pytest
from pokerkit import HandHistory

import cardtable
from cardtable.games.poker.variants import VARIANTS
from cardtable.history import hand_text, replay_text, story
from cardtable.history.phh.variant_codes import CODES


def random_hand(game, rng, **options):
    deck = cardtable.shuffled_deck("exports", rng.randrange(10**9))
    hand = cardtable.new_hand(game, deck=deck, **options)
    folds = rng.choice([0, 0.15])
    while hand.to_act is not None:
        legal = hand.legal_actions()
        calm = [action for action in legal if action in ("check", "call", "run-twice")]
        if "fold" in legal and rng.random() < folds:
            hand.apply("fold")
        elif calm and rng.random() < 0.8:
            hand.apply(calm[0])
        else:
            hand.apply(rng.choice([action for action in legal if action != "fold"]))
    return hand


def awkward_options(game, limit, rng):
    variant = VARIANTS[game]
    count = rng.choice([2, 3, variant.most_players])
    stacks = [rng.choice([1, 3, 9, 40, 200, 200]) for _ in range(count)]
    stacks.insert(rng.randrange(count + 1), None)
    seats = [seat for seat, stack in enumerate(stacks) if stack]
    options = {"stacks": stacks, "limit": limit, "button": rng.choice(seats)}
    options["ante"] = rng.choice([1, 2, [rng.randint(1, 2) for _ in stacks]])
    if variant.streets[0].up:
        return options | {"bring_in": 2}
    order = [seat for seat in seats if seat > options["button"]] + seats * 2
    options["blinds"] = rng.choice([(1, 2), (2, 2), (2, 5)])
    options["run_twice"] = any(street.board for street in variant.streets) or None
    if rng.random() < 0.4:
        options["dead_blinds"] = [seat for seat in seats if stacks[seat] > 4][:2]
    extras = [{}, {"blind_seats": (None, order[0])}, {"posts": [order[2]]}]
    extras += [{"straddle": order[2]}] * (limit != "fixed")
    return options | (rng.choice(extras) if count > 2 else {})


def final_stacks(hand, record):
    return tuple(hand.view(None).stacks[seat - 1] for seat in record["seats"])


@pytest.mark.parametrize(("game", "limit"), CODES)
def test_every_export_replays_to_the_same_stacks_and_holds_only_cards_seen(game, limit):
    rng = random.Random(f"{game} {limit}")
    for _ in range(25):
        options = awkward_options(game, limit, rng)
        hand = random_hand(game, rng, **options)
        for viewer in ("all", None, options["button"]):
            text = hand_text(hand, options, seat=viewer)
            record = tomllib.loads(text)
            (result,) = replay_text(text)
            assert (result.error, result.recorded_stacks) == (None, None), text
            assert result.finishing_stacks == final_stacks(hand, record), text
            written = set(re.findall("[2-9TJQKA][cdhs]", " ".join(record["actions"])))
            if viewer == "all":
                assert "??" not in text
            else:
                seen = {str(card) for event in hand.view(viewer).events for card in event.cards}
                assert written == seen - {"None"}


@pytest.mark.parametrize("code", sorted(set(HandHistory.game_types) - {"FO/8"}))
def test_pokerkit_reads_our_exports_to_the_same_stacks(code):
    """Equal deep stacks and amounts that always divide keep clear of the known departures."""
    game, limit = next(pair for pair in CODES if CODES[pair] == code)
    rng = random.Random(code)
    for _ in range(12):
        count = rng.randint(2, 4)
        options = {"stacks": [24_000] * count, "limit": limit, "button": rng.randrange(count)}
        if VARIANTS[game].streets[0].up:
            options |= {"ante": 24, "bring_in": 24, "bets": (48, 96)}
        else:
            options["blinds"] = (24, 48)
        hand = random_hand(game, rng, **options)
        for viewer in ("all", 0):
            text = hand_text(hand, options, seat=viewer)
            with warnings.catch_warnings(action="ignore"):
                *_, state = HandHistory.loads(text)
            assert tuple(state.stacks) == final_stacks(hand, tomllib.loads(text)), text


def test_names_stay_text():
    names = ["a'\nmin_bet = 9", '"\\', "=سارا\x7f\x1b"]
    options = {"stacks": [9, 9, 9]}
    hand = random_hand("holdem", random.Random(1), **options)
    record = tomllib.loads(hand_text(hand, options, names=names, fields={"a b": "'''"}))
    assert (record["players"], record["a b"], record["min_bet"]) == (names, "'''", 2)


def test_a_dead_blind_is_told_as_one_and_pokerkit_reads_it_as_an_ante():
    options = {"stacks": [50] * 4, "blinds": (1, 2), "ante": 3, "dead_blinds": [2]}
    hand = cardtable.new_hand("holdem", **options)
    for _ in range(3):
        hand.apply("fold")
    text = hand_text(hand, options)
    (result,) = replay_text(text)
    *_, state = HandHistory.loads(text)
    assert result.finishing_stacks == tuple(state.stacks) == (46, 61, 46, 47)
    assert "  p3 posts a dead small blind, 1" in story(result)


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"stacks": [9, 9, 8]}, "stacks"),
        ({"stacks": [9, 9]}, "stacks"),
        ({"button": 0}, "button"),
        ({"blinds": (2, 4)}, "blinds"),
        ({"dead_blinds": [2]}, "blinds"),
        ({"limit": "pot"}, "limit"),
    ],
)
def test_another_hands_options_are_refused(other, cause):
    options = {"stacks": [9, 9, 9]}
    hand = random_hand("holdem", random.Random(1), **options)
    with pytest.raises(ValueError, match=f"options differ.*{cause}"):
        hand_text(hand, options | other)
    assert hand_text(hand, options | {"button": 2, "blinds": [1, 2]}) == hand_text(hand, options)


@pytest.mark.parametrize(
    "bad",
    [
        {"names": "abc"},
        {"names": [1, 2, 3]},
        {"fields": {1: "a"}},
        {"fields": {"time": datetime.time(9, tzinfo=datetime.UTC)}},
    ],
)
def test_an_argument_that_would_spoil_the_file_is_named(bad):
    hand = random_hand("holdem", random.Random(1), stacks=[9, 9, 9])
    with pytest.raises(ValueError, match=f"^{next(iter(bad))}"):
        hand_text(hand, {"stacks": [9, 9, 9]}, **bad)
