"""Real rooms' files replay to what the room paid. Every exception is named here, with its cause."""

from pathlib import Path

import pytest

from cardtable.history import convert, replay

INPUTS = Path(__file__).parents[2] / "data" / "inputs"
CAPPED = "capped poker is not a game that cardtable reads"
EXCEPTIONS = {
    "DateIssue2.txt": CAPPED,
    "PlayerNameWithSlashesAndSquareBrackets.txt": CAPPED,
    "CapNoLimitHoldem.txt": CAPPED,
    "RunItTwice2.txt": CAPPED,
    "Table6.txt": CAPPED,
    # Edited by hand: its antes and small blind are in no pot.
    "AnteTable.txt": "records another result",
    # Edited by hand: two names in the seat list are not those that act.
    "WithSittingOut.txt": "line 12: it is s1N91's turn",
    "River.txt": "line 11: 5d has been dealt already",
    "CancelledHand.txt": "line 6: this hand was cancelled",
    "InValidHand.txt": "line 1: this hand is cut short",
}


@pytest.mark.parametrize(
    ("folder", "count"), [("pokernow", 1452), ("ohh", 300), ("pokerstars", 148)]
)
def test_hands_replay_to_the_cent(shared, folder, count):
    results = list(replay(shared / "hands" / "sites" / folder))
    odd = {
        Path(result.file).name: str(result.error or "records another result")
        for result in results
        if result.error or result.recorded_stacks
    }
    assert len(results) == count
    assert odd.keys() == (EXCEPTIONS.keys() if folder == "pokerstars" else set())
    assert all(EXCEPTIONS[name] in cause for name, cause in odd.items())


@pytest.mark.parametrize("form", ["phh", "pokerstars", "ohh"])
def test_real_hands_can_be_written_again(shared, form):
    results = [each for each in replay(shared / "hands" / "sites") if each.played]
    assert all(convert(result, form) for result in results[::5])


@pytest.mark.parametrize(
    ("name", "stacks"), [("pokerstars.txt", (1455, 1905, 2640)), ("poker_now_log.csv", (330, 470))]
)
def test_the_small_inputs(name, stacks):
    assert [result.finishing_stacks for result in replay(INPUTS / name)] == [stacks]
