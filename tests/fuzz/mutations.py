"""Bad input, made from good: a seeded mutator and Hypothesis strategies.

`CARDTABLE_FUZZ=20 pytest tests/fuzz` makes twenty times the rounds, and `CARDTABLE_FUZZ_SEED`
picks other ones. A failure names its input.
"""

import copy
import json
import os
import random
import re
import time
from contextlib import contextmanager

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

SCALE = int(os.environ.get("CARDTABLE_FUZZ", "1"))
SEED = os.environ.get("CARDTABLE_FUZZ_SEED", "")
HANG_SECONDS = 20

NUMBERS = [0, 1, -1, 2, 3, 52, 10**9, 2**31, 2**53 + 1, 2**63, -(2**63) - 1, 2**64, 10**90, 10**400]
NUMBERS += [0.5, -0.0, 5e-324, 1e308, float("nan"), float("inf"), float("-inf")]
TEXTS = ["", " ", "\0", "a\0b", "\ud800", "a\udfff", "\u202e", "\x1b[2J", "\r\n", "x" * 5000, "🂡"]
TEXTS += ["²", "٣", "9" * 5000, "-1", "nan", "1e999", "%s{0}", "<b>", "As", "??", "holdem", "hokm"]
VALUES = [*NUMBERS, *TEXTS, None, True, False, [], {}, [[]], [None], {"": {}}, [0] * 300]

# What no serializer writes, in JSON's spelling and in TOML's.
SPELLINGS = [b"9" * 5000, b"1e999999999", b"1e-999999999", b"1e" + b"9" * 30, b"0." + b"1" * 5000]
SPELLINGS += [b"NaN", b"nan", b"inf", b"-inf", b"0x" + b"f" * 5000, b"1979-05-27T07:32:00Z"]
SPELLINGS += [b"[" * depth + b"]" * depth for depth in (40, 400, 4000)]
SPELLINGS += [b'{"a":' * 1500 + b"1" + b"}" * 1500, b"{a=" * 1500 + b"1" + b"}" * 1500]
SPELLINGS += [b'"\\ud800"', b'"\\u0000"', b"\0", b"\xff", b"\xed\xa0\x80", b"\xef\xbb\xbf", b"'''"]
SPELLINGS += [b'"\xff"', b"\r", b"\n"]
_WORD = re.compile(rb"[\w.?-]+")
_VALUE = re.compile(rb"""\[[^\[\]]*\]|"[^"]*"|'[^']*'|[\w.-]+""")

texts = st.sampled_from(TEXTS) | st.text(st.characters(exclude_categories=()), max_size=12)
values = st.recursive(
    st.sampled_from(VALUES) | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def examples(count):
    """Hypothesis settings for `count` examples in the short form."""
    return settings(max_examples=count * SCALE, suppress_health_check=list(HealthCheck))


def rounds(name, count, seconds=10):
    """A generator of chance for each round. A slow machine makes fewer, but always the first."""
    end = time.monotonic() + seconds * SCALE
    for number in range(count * SCALE):
        yield random.Random(f"{SEED}/{name}/{number}")
        if time.monotonic() > end:
            return


@contextmanager
def trying(given):
    """Name the input in any failure, and count a very slow answer as a hang."""
    began = time.monotonic()
    try:
        yield
        assert time.monotonic() - began < HANG_SECONDS, "that hung"
    except Exception as error:
        shortened = re.sub(r"(.{1,6}?)\1{30,}", r"\1\1\1…", ascii(given))
        error.add_note(f"The input: {shortened:.3000}")
        raise


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mutated_value(chance, good):
    """`good` with one part replaced, dropped, repeated or renamed."""
    box = [json.loads(json.dumps(good))]
    holder, key = chance.choice(places := list(_places(box)))
    if chance.random() < 0.3:
        # Long lists would otherwise draw nearly every change.
        holder, key = chance.choice([p for p in places if isinstance(p[0], dict)] or places)
    how = chance.random()
    if how < 0.35:
        alike = TEXTS if isinstance(holder[key], str) else NUMBERS
        holder[key] = chance.choice(alike)
    elif how < 0.65 or holder is box:
        holder[key] = copy.deepcopy(chance.choice(VALUES))
    elif how < 0.8:
        other, place = chance.choice(places)
        holder[key] = copy.deepcopy(other[place])
    elif how < 0.9:
        del holder[key]
    elif isinstance(holder, list):
        holder.insert(key, holder[key])
    else:
        holder[chance.choice(TEXTS)] = holder.pop(key)
    return box[0]


def mutated_bytes(chance, good):
    """`good` with a word or a value replaced, a line moved, a byte changed or its end cut off."""
    how, at = chance.random(), chance.randrange(len(good) + 1)
    words = list(chance.choice([_WORD, _VALUE]).finditer(good))
    if how < 0.75 and words:
        word = chance.choice(words)
        value = json.dumps(chance.choice(VALUES), ensure_ascii=chance.random() < 0.5)
        spelt = value.encode(errors="surrogatepass")
        new = chance.choice([chance.choice(SPELLINGS), spelt, chance.choice(words)[0]])
        return good[: word.start()] + new + good[word.end() :]
    if how < 0.85:
        lines = good.split(b"\n")
        lines[chance.randrange(len(lines))] = chance.choice(lines)
        return b"\n".join(lines)
    return good[:at] + chance.randbytes(1) + good[at + 1 :] if how < 0.95 else good[:at]


def mutated_json(chance, good):
    """The bytes of `good` after a change or two, to its values or to its spelling."""
    if chance.random() < 0.3:
        return mutated_bytes(chance, json.dumps(good).encode())
    for _ in range(chance.choice([1, 1, 2])):
        good = mutated_value(chance, good)
    return json.dumps(good).encode()
