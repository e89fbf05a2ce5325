"""Pasur's tables for the conformance suite: each player count, under each house option."""

from tests.games.conformance import Case

HOUSES = {
    "usual": {},
    "surs-stand": {"surs_cancel": False},
    "no-sur-limit": {"sur_limit": None},
    "low-limit-and-target": {"sur_limit": 20, "target": 31},
    "last-batch-sur": {"last_batch_sur": True},
    "no-picture-sur": {"picture_sur": False},
}


def cards_and_points_add_up(options, view):
    face_up = [*view.board, *(card for pile in view.piles for card in pile)]
    assert len(set(face_up)) + sum(view.held) + view.stock == 52
    assert (view.count is None) == (view.payoffs is None)
    if view.count:
        cancelled = min(view.surs) if options.get("surs_cancel", True) else 0
        surs = sum(made - cancelled for made in view.surs)
        assert sum(count.total for count in view.count) == 20 + 5 * surs
        assert view.payoffs == tuple(view.count[side].total for side in view.sides)


def face_up(view):
    return [card for e in view.events if e.type in ("pool", "play") for card in e.cards]


def _case(players, house):
    def options(rng):
        scores = [rng.choice([0, 30, 55]) for _ in range(3 if players == 3 else 2)]
        dealer = rng.randrange(players)
        return {"players": players, "dealer": dealer, "scores": scores, **HOUSES[house]}

    name = f"pasur-{players}-{house}"
    return Case(name, "pasur", players, options, cards_and_points_add_up, face_up)


PASUR_CASES = [_case(players, house) for players in (2, 3, 4) for house in HOUSES]
