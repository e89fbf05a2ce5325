"""The JavaScript shuffle gives Python's decks, alone on a page that is not a secure context."""

import json
from hashlib import sha256
from pathlib import Path
from random import Random
from unicodedata import is_normalized

import pytest
from playwright.sync_api import Error

from cardtable.core.cards import FRESH_DECK
from cardtable.core.shuffle import Stream, shuffled_deck, stream_key
from cardtable.server.routes.assets import WEB

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "shuffle.json").read_text("utf-8"))
SCRIPTS = {
    "ascii and controls": (0x0, 0x7F),
    "latin": (0xA0, 0x24F),
    "combining marks": (0x300, 0x36F),
    "greek and cyrillic": (0x370, 0x4FF),
    "arabic": (0x600, 0x6FF),
    "devanagari": (0x900, 0x97F),
    "hangul jamo": (0x1100, 0x11FF),
    "joiners and direction marks": (0x200B, 0x200F),
    "han": (0x4E00, 0x9FFF),
    "han that NFC replaces": (0xF900, 0xFA0D),
    "byte-order mark": (0xFEFF, 0xFEFF),
    "emoji": (0x1F300, 0x1F64F),
}
LOAD = """async (source) => {
  const module = new Blob([source], { type: "text/javascript" });
  Object.assign(window, await import(URL.createObjectURL(module)));
}"""


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    page.evaluate(LOAD, (WEB / "js" / "shuffle.js").read_text("utf-8"))
    yield page
    page.close()


def decks(page, deals):
    return page.evaluate(
        """(deals) => JSON.parse(deals).map(([seed, hand]) =>
          shuffledDeck(seed, Number.isSafeInteger(+hand) ? +hand : BigInt(hand)).join(" "))""",
        json.dumps([(seed, str(hand)) for seed, hand in deals]),
    )


def python_decks(deals):
    return [" ".join(map(str, shuffled_deck(*deal))) for deal in deals]


def test_the_page_under_test_is_not_a_secure_context(page):
    assert page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]


def test_shuffle_matches_every_vector(page):
    deals = [(vector["seed"], vector["handNumber"]) for vector in VECTORS]
    assert decks(page, deals) == [vector["deck"] for vector in VECTORS]


def test_a_thousand_random_seeds_give_pythons_decks(page):
    rng, deals = Random(1), []
    for n in range(1000):
        scripts = rng.sample(list(SCRIPTS.values()), rng.randint(1, 4))
        seed = "".join(chr(rng.randint(*rng.choice(scripts))) for _ in range(1 + n % 200))
        deals.append((seed, rng.getrandbits(rng.choice([1, 8, 32, 53, 80]))))
    assert sum(not is_normalized("NFC", seed) for seed, _ in deals) > 100
    assert decks(page, deals) == python_decks(deals)


def test_deck_skips_a_word_that_would_bias_it(page):
    deal = ("rejected", 1129337)
    assert Stream(stream_key(*deal)).below(2**32) >= 2**32 - 2**32 % 52
    assert decks(page, [deal]) == python_decks([deal])


@pytest.mark.parametrize("m", [1, 52, 2**31 + 1, 2**32])
def test_draws_match_pythons_also_where_half_the_words_are_rejected(page, m):
    stream = Stream(stream_key("draws", 3))
    draws = """(m) => {
      const rng = createGameRng("draws", 3);
      return Array.from({ length: 100 }, () => rng.below(m));
    }"""
    assert page.evaluate(draws, m) == [stream.below(m) for _ in range(100)]


def test_sha256_is_right_at_every_length_across_three_blocks(page):
    data = Random(2).randbytes(200)
    digests = """(data) => JSON.stringify(
      data.map((_, n) => [...sha256(Uint8Array.from(data).subarray(n + 1))]))"""
    expected = [list(sha256(data[n + 1 :]).digest()) for n in range(len(data))]
    assert json.loads(page.evaluate(digests, list(data))) == expected


def test_empty_seed_gives_a_new_deck_each_time(page):
    first, second = decks(page, [("", 0), ("", 0)])
    assert first != second
    assert sorted(first.split()) == sorted(map(str, FRESH_DECK))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("shuffledDeck(7, 0)", "seed must be a text, not 7"),
        (r"shuffledDeck('\ud800', 0)", "seed holds a lone surrogate"),
        *[(f"shuffledDeck('a', {n})", "handNumber must") for n in ("-1", "1.5", "'1'", "2 ** 53")],
        *[(f"createGameRng('a', 0).below({m})", "m must") for m in ("0", "1.5", "2 ** 32 + 1")],
        ("sha256('text')", "bytes must be a Uint8Array"),
    ],
)
def test_bad_argument_is_refused_by_name(page, call, message):
    with pytest.raises(Error, match=message):
        page.evaluate(call)
