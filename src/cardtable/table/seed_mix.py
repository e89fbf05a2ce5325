"""The mix that makes a deal's seed: the server's secret, mixed with a nonce from each page.

A mix is open, then closed, then spent on one deal. No nonce is taken while it is open, and once
it has closed its commitments never change, whoever comes or goes: else somebody could choose a
nonce knowing the others.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cardtable.core import commitments
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal

WAIT_SECONDS = 1


class NonceCommitment(Struct, frozen=True, array_like=True):
    """One person's commitment, and their nonce once they have revealed it."""

    seat: int
    player: int
    name: str
    commitment: str
    nonce: str | None = None


class SeedMix(Struct, frozen=True, omit_defaults=True):
    """Each step returns the mix that follows."""

    secret: str = ""
    """Empty at a table that was stored without one. Such a mix takes no commitments."""
    pledges: tuple[NonceCommitment, ...] = ()
    """By seat."""
    closed: float | None = None
    """When it closed."""

    @property
    def withheld(self) -> list[NonceCommitment]:
        return [each for each in self.pledges if each.nonce is None]

    @property
    def ready_at(self) -> float:
        """The time until which a deal waits for missing nonces."""
        return self.closed + WAIT_SECONDS if self.closed is not None and self.withheld else 0

    def commit(self, player: Player, commitment: str) -> "SeedMix":
        """Take a person's commitment, in place of any earlier one of theirs."""
        if self.closed is not None or not self.secret:
            raise Refusal("not-now", "that deal takes no more commitments: commit to the next")
        others = (each for each in self.pledges if each.player != player.id)
        return self._with(
            [*others, NonceCommitment(player.seat, player.id, player.name, commitment)]
        )

    def among(self, people: Iterable[Player]) -> "SeedMix":
        """While it is open, keep only these people's commitments, under their present seats."""
        if self.closed is not None:
            return self
        seats = {person.id: person.seat for person in people}
        kept = (each for each in self.pledges if each.player in seats)
        return self._with(replace(each, seat=seats[each.player]) for each in kept)

    def close(self, now: float) -> "SeedMix":
        return replace(self, closed=now) if self.closed is None else self

    def reveal(self, player: Player, nonce: str, commitment: str) -> "SeedMix":
        """Take a person's nonce, whose digest is `commitment`."""
        if self.closed is None:
            raise Refusal("not-now", "commitments are still open: keep the nonce until they close")
        own = next((each for each in self.pledges if each.player == player.id), None)
        if own is None:
            raise Refusal("not-now", "you made no commitment for that deal")
        if own.commitment != commitment:
            raise Refusal("bad-request", "that nonce does not match your commitment")
        pledges = (replace(own, nonce=nonce) if each is own else each for each in self.pledges)
        return replace(self, pledges=tuple(pledges))

    def spend(self, fresh: str) -> tuple["SeedMix", "SeedMix"]:
        """The mix to deal from, and the one after it, whose secret is `fresh`."""
        if self.secret:
            return self, SeedMix(fresh)
        # Without a secret anyone could work out the deck. Neither half gives the other away.
        now, then = (commitments.digest("split", fresh, half) for half in range(2))
        return replace(self, secret=now), SeedMix(then)

    def seed(self, table: str, hand: int) -> str:
        return commitments.mix(table, hand, self.secret, (each.nonce for each in self.pledges))

    def _with(self, pledges: Iterable[NonceCommitment]) -> "SeedMix":
        return replace(self, pledges=tuple(sorted(pledges, key=lambda each: each.seat)))
