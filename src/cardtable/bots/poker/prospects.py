"""How good a `casual` bot thinks its cards are. It bets from this in every poker game."""

from msgspec import Struct


class Prospects(Struct, frozen=True):
    """A hand against the hands that one rival might hold. Each figure is from 0 to 1."""

    standings: list[tuple[float, float]]
    """For each equally likely ending, or half of its pot: the shares of hands beaten and tied."""
    draw: float = 0.0
    """The chance that the next card makes it a big hand, if `standings` leave that out."""

    def chance(self, rivals: float) -> float:
        """The share of the pot to expect against the best of `rivals` random hands."""
        total = sum([(wins + ties) ** rivals + wins**rivals for wins, ties in self.standings])
        return float(total) / 2 / len(self.standings)


def standing(own: int, rivals: list[int]) -> tuple[float, float]:
    """The shares of these strengths that `own` beats and ties."""
    return sum([own > rival for rival in rivals]) / len(rivals), rivals.count(own) / len(rivals)
