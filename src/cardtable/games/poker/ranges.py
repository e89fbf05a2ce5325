"""Ranges of two-card hands, in the usual notation: `QQ+, AKs, A5s-A2s, KQo:0.5, AhKh`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product

from cardtable.core.cards import FRESH_DECK, RANKS, Card, parse_cards

Combo = tuple[Card, Card]
Range = dict[Combo, float]
"""Each hand, lower card first, with a weight above 0 and up to 1."""

_CLASS = r"([2-9TJQKA])([2-9TJQKA])([SO]?)"
_PART = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_SIGNS = re.compile(rf"[+:%-]|(?<![^\s,]){_CLASS}(?![^\s,])|\b(ANY|RANDOM)\b")
_SPACED_HAND = re.compile(
    r"\b((?:10|[2-9TJQKA])[CDHS]) +((?:10|[2-9TJQKA])[CDHS])\b", re.IGNORECASE
)
_LEAST_WEIGHT = 1e-9
_ADVICE = "write hands such as QQ+, AKs, A5s-A2s, KQo:0.5 or AhKh"


def is_range(text: str) -> bool:
    """Whether a text is meant as a range, and not as the cards of one hand.

    >>> [is_range(text) for text in ("AKs", "AsKs", "As, Ks", "AsKs, QdQc", "Zs")]
    [True, False, False, True, False]
    """
    with suppress(ValueError):
        parts = [parse_cards(part) for part in text.split(",") if part.strip()]
        return len(parts) > 1 and all(len(part) == 2 for part in parts)
    return bool(_SIGNS.search(text.upper().replace("10", "T")))


def read_range(text: str) -> Range:
    """The hands of a range. A later weight for a hand replaces an earlier one.

    >>> len(read_range("QQ+, AKs, A5s-A2s")), set(read_range("KQo:0.5").values())
    (38, {0.5})
    """
    weights: Range = {}
    joined = _SPACED_HAND.sub(r"\1\2", re.sub(r"\s*([:-])\s*", r"\1", text))
    for part in joined.replace(",", " ").split():
        hands, _, weight = part.partition(":")
        weights |= dict.fromkeys(_combos(hands), _weight(weight, part) if ":" in part else 1.0)
    if weights and not any(weights.values()):
        raise ValueError(f"{text!r:.40} leaves no hand in that range: every weight is 0")
    return {combo: weight for combo, weight in weights.items() if weight}


def _weight(text: str, part: str) -> float:
    with suppress(ValueError):
        weight = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if 0 <= weight <= 1:
            return weight if weight >= _LEAST_WEIGHT else 0
    raise ValueError(f"{part!r:.40} has a bad weight: give a number from 0 to 1")


def _combos(part: str) -> Iterator[Combo]:
    if part.lower() in ("any", "random"):
        yield from combinations(FRESH_DECK, 2)
    elif found := _PART.fullmatch(part.upper().replace("10", "T")):
        for high, low in _rank_pairs(found, part):
            for one, other in product(
                FRESH_DECK[4 * low : 4 * low + 4], FRESH_DECK[4 * high : 4 * high + 4]
            ):
                if one < other and found[3] != ("O" if one.suit == other.suit else "S"):
                    yield one, other
    else:
        yield _one_hand(part)


def _one_hand(part: str) -> Combo:
    with suppress(ValueError):
        one, other = sorted(parse_cards(part))
        if one != other:
            return one, other
    raise ValueError(f"{part!r:.40} is no part of a range: {_ADVICE}")


def _rank_pairs(found: re.Match[str], part: str) -> list[tuple[int, int]]:
    low, high = sorted(map(RANKS.index, found.group(1, 2)))
    if high == low and found[3]:
        raise ValueError(f"{part!r:.40} is a pair, which is neither suited nor offsuit")
    if found[4] and high == low:
        return [(rank, rank) for rank in range(low, len(RANKS))]
    if found[4] and low + 1 == high < len(RANKS) - 1:
        plain = part.rstrip("+")
        ways = f"{plain} alone, or {plain}-AK{found[3].lower()} for the connectors above it too"
        raise ValueError(f"{part!r:.40} is read in two ways: write {ways}")
    if found[4]:
        return [(high, kicker) for kicker in range(low, high)]
    if not found[5]:
        return [(high, low)]
    end_low, end_high = sorted(map(RANKS.index, found.group(5, 6)))
    kickers = range(min(low, end_low), max(low, end_low) + 1)
    if found[3] == found[7] and high - low == end_high - end_low:
        return [(kicker + high - low, kicker) for kicker in kickers]
    if found[3] == found[7] and high == end_high > max(low, end_low):
        return [(high, kicker) for kicker in kickers]
    raise ValueError(f"{part!r:.40} is no run: its ends must be alike, as in A5s-A2s or T9s-65s")
