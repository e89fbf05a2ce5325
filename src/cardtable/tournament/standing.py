"""Places and prizes, and the end."""

from collections.abc import Mapping
from itertools import groupby

from cardtable.table.poker.prizes import prizes_for, split_prizes
from cardtable.table.results import Outcome, Result
from cardtable.tournament.state import Tournament


def knock_out(state: Tournament, began: Mapping[int, int]) -> None:
    """Place those who busted in one hand, by the chips that they `began` it with."""
    for _, equals in groupby(sorted(began, key=began.__getitem__), began.__getitem__):
        state.out.append(sorted(equals))


def close_entry(state: Tournament) -> None:
    """Fix the prizes."""
    if state.prizes is None:
        state.prizes = prizes_for(state.pool, state.format.payouts, len(state.entrants))


def places(state: Tournament) -> dict[int, tuple[int, int]]:
    """The place and the prize of each entrant who has them. Nobody has while entry is open."""
    found, left = {}, len(state.entrants)
    for equals in state.out if state.prizes is not None else ():
        left -= len(equals)
        shares = split_prizes(state.prizes or (), left + 1, len(equals))
        for entrant, share in zip(equals, shares, strict=True):
            found[entrant] = left + 1, state.dealt.get(entrant, share)
    return found


def finish(state: Tournament, now: float) -> None:
    """End it. Those who are still in, as after a deal, are placed by their chips."""
    close_entry(state)
    knock_out(state, state.unplaced)
    knock_out(state, {entrant.id: entrant.stack for entrant in state.alive})
    state.status, state.unplaced, state.first_round, state.offer = "ended", {}, 0, None
    placed, settings = places(state), state.table
    outcomes = [
        Outcome(
            account=entrant.id,
            name=entrant.name,
            bot=entrant.bot,
            member=entrant.member,
            place=placed[entrant.id][0],
            prize=placed[entrant.id][1],
            cost=state.format.buy_in * entrant.entries,
        )
        for entrant in sorted(state.entrants.values(), key=lambda entrant: placed[entrant.id][0])
    ]
    state.result = Result(
        kind="tournament",
        game=settings.game,
        games=settings.games if settings.mix else (),
        players=outcomes,
        number=1,
        began=state.began,
        at=now,
        name=settings.name,
        chip=settings.chip,
    )
