"""Each player's figures over the hands of some files, counted as a club's are."""

import heapq
from array import array
from collections import defaultdict
from typing import Any

from cardtable.games.poker.all_in import luck
from cardtable.history.phh.fields import Amount
from cardtable.history.replaying import Played
from cardtable.history.stats import Stats, hand_stats

POSITIONS = ("early", "hijack", "cutoff", "button", "small blind", "big blind", "stud")
_BIGGEST_POTS = 10
_ALL_IN_SAMPLES = 1000


class Figures:
    """Of one player, over all their hands or those from one position."""

    def __init__(self) -> None:
        self.stats = Stats()
        self.net: Amount = 0
        """In the files' own money, after rake."""

    def add(self, stats: Stats, net: Amount) -> None:
        self.stats.add(stats)
        self.net += net

    def figures(self) -> dict[str, Any]:
        return self.stats.figures() | {"net": self.net}


class Player(Figures):
    def __init__(self) -> None:
        super().__init__()
        self.positions: dict[str, Figures] = defaultdict(Figures)
        self.as_hero = 0
        self.winnings, self.expected = array("d", [0]), array("d", [0])
        """After each hand. All-ins count in `expected` at what they were worth."""


class Tally:
    """Players go by name. Where a room has ids, one who is renamed keeps their first name."""

    def __init__(self, *, curves: bool = False) -> None:
        self.players: dict[str, Player] = defaultdict(Player)
        self.hands = 0
        self._curves = curves
        self._first_names: dict[str, str] = {}
        self._pots: list[tuple[Amount, int, tuple[str, ...]]] = []

    def add(self, played: Played, place: int = 0) -> None:
        """Count a hand. `place` is how `biggest_pots` will name it."""
        self.hands += 1
        view, money, names = played.hand.view(None), played.record.amount, self._names(played)
        net, hero = played.net(), played.logged.hero_place if played.logged else None
        lucks = luck(view, _ALL_IN_SAMPLES) if self._curves else None
        for seat, stats in hand_stats(view).items():
            stats.big_blinds, stats.best = net[seat] / view.big_blind, []
            player = self.players[names[seat]]
            for figures in (player, player.positions[_position(seat, len(names), view.bring_in)]):
                figures.add(stats, money(net[seat]))
            player.as_hero += seat == hero
            if lucks:
                player.winnings.append(float(player.net))
                worth = (net[seat] - lucks[seat]) * float(money(1))
                player.expected.append(player.expected[-1] + worth)
        winners = tuple(dict.fromkeys(names[award.seat] for award in view.awards))
        heapq.heappush(self._pots, (money(sum(pot.chips for pot in view.pots)), -place, winners))
        if len(self._pots) > _BIGGEST_POTS:
            heapq.heappop(self._pots)

    def ranked(self) -> list[tuple[str, Player]]:
        """The greatest winner first."""
        return sorted(self.players.items(), key=lambda each: (-each[1].net, each[0]))

    def main_player(self) -> str:
        """Whose logs these are, or else who played most."""
        players = self.players
        return max(players, key=lambda name: (players[name].as_hero, players[name].stats.hands))

    def biggest_pots(self) -> list[dict[str, Any]]:
        pots = sorted(self._pots, reverse=True)
        return [{"place": -place, "pot": pot, "winners": names} for pot, place, names in pots]

    def _names(self, played: Played) -> list[str]:
        keys = [player.key for player in played.logged.players] if played.logged else []
        names: list[str] = []
        for seat, name in enumerate(played.names()):
            key = keys[seat] if keys else ""
            name = self._first_names.get(key, name)
            if name in names:
                name = f"{name} @ {key or seat + 1}"
            if key:
                self._first_names[key] = name
            names.append(name)
        return names


def _position(seat: int, seats: int, bring_in: int) -> str:
    """Seats count from the button's left. Heads-up, the small blind has the button."""
    if bring_in:
        return "stud"
    if seat == seats - 1:
        return "button"
    if seat < 2:
        return "big blind" if seat or seats == 2 else "small blind"
    return {2: "cutoff", 3: "hijack"}.get(seats - seat, "early")
