"""Small invented logs. In a hand's body, semicolons part the lines."""

import csv
import io
from decimal import Decimal

from cardtable.history import replay_text

HOLDEM = "PokerStars Hand #7:  Hold'em No Limit (5/10) - 2020/01/02 3:04:05 ET"
BLINDS = "A: posts small blind 5; B: posts big blind 10; *** HOLE CARDS ***"
BOARD = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [3s]; *** RIVER *** [2c 7d 9h 3s] [Jc]"
WALK = f"{BLINDS}; C: folds; A: folds; Uncalled bet (5) returned to B; B collected 10 from pot"


def stars(body, header=HOLDEM, button=3, summary="Total pot 0 | Rake 0", **stacks):
    stacks = stacks or {"A": 100, "B": 100, "C": 100}
    seats = [
        f"Seat {n}: {name} ({chips} in chips)" for n, (name, chips) in enumerate(stacks.items(), 1)
    ]
    table = "Table 'T' 6-max" + f" Seat #{button} is the button" * bool(button)
    lines = [header, table, *seats, *body.split("; "), "*** SUMMARY ***", *summary.split("; ")]
    return "\n".join(lines) + "\n\n\n"


def poker_now(*hands, stacks=(100, 100, 100), game="No Limit Texas Hold'em"):
    """`A`, `B` and `C` at the start of a line stand for the players. C deals."""
    who = {name: f'"{name} @ x" @ id{name}'.join('""') for name in "ABC"}
    listed = " | ".join(f"#{n} {who[name]} ({stacks[n - 1]})" for n, name in enumerate(who, 1))
    entries = []
    for number, body in enumerate(hands, 1):
        entries += [f"-- starting hand #{number} (id: h{number})  ({game}) (dealer: {who['C']}) --"]
        entries += [f"Player stacks: {listed}"]
        entries += [who[e[0]] + e[1:] if e[1] == " " else e for e in body.split("; ")]
        entries += [f"-- ending hand #{number} --"]
    rows = [
        (entry, "2023-04-05T06:07:08.000Z", 168067482800000 + n) for n, entry in enumerate(entries)
    ]
    csv.writer(text := io.StringIO()).writerows([("entry", "at", "order"), *rows[::-1]])
    return text.getvalue()


def net(text):
    """Each player's result, which must be the one that the log records."""
    (result,) = replay_text(text)
    assert (result.error, result.recorded_stacks) == (None, None)
    return [each if each % 1 == 0 else float(Decimal(each)) for each in result.net]


def errors(text):
    return [(result.hand, str(result.error)) for result in replay_text(text) if result.error]
