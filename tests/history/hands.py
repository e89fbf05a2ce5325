"""Small PHH hands for tests, with the actions in one text and commas between them."""

from cardtable.history import replay_text

DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh"
HEADS_UP = "d dh p1 AsAh, d dh p2 KsKh"
BOARD = "d db 2c7d9h, d db 3s, d db Jc"
CHECKED_DOWN = "d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc"
TO_SHOWDOWN = f"{DEAL}, p3 f, p1 cc, p2 cc, {CHECKED_DOWN}"
WALK = f"{DEAL}, p3 f, p1 f"
TWO = {"antes": [0, 0], "blinds_or_straddles": [1, 2], "starting_stacks": [100, 100]}
FIXED = {"min_bet": None, "small_bet": 2, "big_bet": 4}
STUD = FIXED | {"variant": "'F7S'", "blinds_or_straddles": None, "bring_in": 1}


def phh(moves, /, **changes):
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": [move.strip() for move in moves.split(",")],
    }
    return "".join(f"{k} = {v}\n" for k, v in (fields | changes).items() if v is not None)


def play(moves, /, lenient=False, **changes):
    (result,) = replay_text(phh(moves, **changes), lenient=lenient)
    return result


def stacks(moves, /, **changes):
    result = play(moves, **changes)
    assert result.error is None
    return list(result.finishing_stacks)


def fault(moves, /, **changes):
    error = play(moves, **changes).error
    assert error is not None
    return error.action, str(error)
