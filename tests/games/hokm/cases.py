"""Hokm's tables for the conformance suite."""

from cardtable.core.cards import Card
from tests.games.conformance import Case

SWITCHES = ("saras", "naras", "tak_naras", "bam", "low_hand_redeal")


def cards_and_points_add_up(options, view):
    players = options["players"]
    thrown = sum(len(e.cards) for e in view.events if e.type in ("discard", "burn"))
    played = sum(view.tricks) * players + len(view.board)
    assert sum(view.held) + view.stock + thrown + played == (51 if players == 3 else 52)
    if view.payoffs is not None:
        worth = {"redeal": 0, "win": 1, "kot": 2, "hakem-kot": 3, "bam": view.target}
        by_side = set(zip(view.sides, view.payoffs, strict=True))
        assert len(by_side) == len(view.tricks)
        assert sum(points for _, points in by_side) == max(view.payoffs) == worth[view.result]


def face_up(view):
    """What was played or shown, and what went through this seat's own hands in the draw."""
    own = ("discard", "offer", "burn")
    return [
        card
        for event in view.events
        if event.type in ("play", "redeal") or (event.type in own and event.seat == view.seat)
        for card in event.cards
    ]


def table(players, *switches):
    def options(rng):
        chosen = {"players": players, "hakem": rng.randrange(players), "target": rng.randint(1, 9)}
        return chosen | dict.fromkeys(switches, True)

    name = "-".join(["hokm", str(players), *switches])
    unused = frozenset([Card("2c")] if players == 3 else [])
    return Case(name, "hokm", players, options, cards_and_points_add_up, face_up, unused)


HOKM_CASES = [table(players) for players in (2, 3, 4)]
