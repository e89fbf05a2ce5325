"""Whatever another room's file holds, each hand is replayed, counted and written, or refused."""

import random
from contextlib import suppress
from pathlib import Path

from cardtable.history import convert, hand_text, replay_text, story
from cardtable.history.replaying import replay_bytes
from cardtable.history.tally import Tally
from cardtable.history.transcript import CannotHold
from tests.fuzz.mutations import mutated_bytes, rounds, trying
from tests.history.phh.test_writer import awkward_options, random_hand
from tests.history.test_files import zipped

LOG = (Path(__file__).parents[1] / "data" / "inputs" / "poker_now_log.csv").read_bytes()


def good_files():
    rng = random.Random("logs")
    for game in ("holdem", "omaha8", "stud8", "badugi") * 4:
        options = awkward_options(game, "pot", rng)
        (result,) = replay_text(hand_text(random_hand(game, rng, **options), options))
        yield convert(result, "pokerstars").encode()
        yield convert(result, "ohh").replace("},", "},\n").encode() if game[0] in "ho" else LOG
    yield zipped({"a.csv": LOG})


def with_lines_moved(chance, data):
    lines = data.splitlines(keepends=True)
    for _ in range(chance.randint(1, 3)):
        line = lines.pop(chance.randrange(len(lines))) if len(lines) > 1 else b""
        for _ in range(chance.randrange(3)):
            lines.insert(chance.randrange(len(lines) + 1), line)
    return b"".join(lines)


def test_a_damaged_file_never_raises():
    files, played, refused = list(good_files()), 0, 0
    for chance in rounds("room logs", 1500):
        data = chance.choice([mutated_bytes, with_lines_moved])(chance, chance.choice(files))
        with trying(data):
            results = list(replay_bytes(data, "x", 2**20))
            assert results
            for result in results:
                refused += bool(result.error)
                if result.played:
                    played += bool(list(story(result)))
                    Tally(curves=played % 10 == 0).add(result.played)
                    with suppress(CannotHold):
                        convert(result, chance.choice(["phh", "pokerstars", "ohh"]))
    assert min(played, refused) > 30
