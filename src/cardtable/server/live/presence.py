"""Who is at a table: a person is there while they have a socket or have lately used their token.

A node tracks its own people, and the other nodes report theirs. If a node's lease runs out, its
sockets count as having closed at that moment.
"""

from collections import Counter
from collections.abc import Iterator, Set

from msgspec import Struct

from cardtable.store.interface import NodePresence, People

LEASE_SECONDS = 60.0


class Attendance(Struct, frozen=True):
    """Who is at a table at one moment, by player id."""

    present: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()
    """Those whose last socket closed, and who have not been heard from since."""
    here: frozenset[int] = frozenset()
    """Those who are present through this node."""
    elsewhere: frozenset[int] = frozenset()
    """Those who are present through another node that is alive."""


class Presence:
    """Tracks who connects to one table, who disconnects and who uses their token."""

    def __init__(self) -> None:
        self.sockets: Counter[int] = Counter()
        self.other_nodes: list[NodePresence] = []
        self._used: dict[int, float] = {}
        self._dropped: dict[int, float] = {}

    def use(self, player: int, now: float) -> None:
        self._used[player] = now
        self._dropped.pop(player, None)

    def connect(self, player: int) -> None:
        self.sockets[player] += 1
        self._dropped.pop(player, None)

    def disconnect(self, player: int, now: float) -> None:
        self.sockets[player] -= 1
        if not self.sockets[player]:
            del self.sockets[player]
            self._dropped[player] = now

    def forget_all_but(self, players: Set[int]) -> None:
        for times in (self._used, self._dropped):
            for gone in times.keys() - players:
                del times[gone]

    def own(self, *, watching: bool = True) -> People:
        """This node's people. A token's last use is left out if its owner has a socket open."""
        used = {player: when for player, when in self._used.items() if player not in self.sockets}
        return People(watching, frozenset(self.sockets), used, dict(self._dropped))

    def attendance(self, now: float) -> Attendance:
        everyone = self._everyone()
        dropped = (
            player
            for player, when in everyone.dropped.items()
            if player not in everyone.sockets and when >= everyone.used.get(player, 0)
        )
        elsewhere = (player for other in self._alive() for player in _present(other.people, now))
        here = _present(self.own(), now)
        return Attendance(_present(everyone, now), frozenset(dropped), here, frozenset(elsewhere))

    def last_seen(self, players: Set[int]) -> dict[int, float]:
        """When each of these people who has no socket was last there."""
        if players <= self.sockets.keys():
            return {}
        everyone = self._everyone()
        return {
            player: max(everyone.used.get(player, 0), everyone.dropped.get(player, 0))
            for player in players - everyone.sockets
        }

    def next_lapse(self, now: float) -> float | None:
        """When somebody's use of their token stops counting, if nothing more is heard."""
        uses = [when for player, when in self._used.items() if player not in self.sockets]
        for other in self.other_nodes:
            uses += other.people.used.values()
        return min((end for used in uses if (end := used + LEASE_SECONDS) > now), default=None)

    def leads(self, node: int, seated: Set[int], now: float) -> bool:
        """Whether this node should move play on, because it has the longest-seated person present.

        People with a socket come first, because a load balancer may spread the requests that use a
        token over every node.
        """
        claims = [
            (player not in other.people.sockets, player, other.node)
            for other in (NodePresence(node, self.own()), *self._alive())
            for player in _present(other.people, now) & seated
        ]
        return not claims or min(claims)[-1] == node

    def _alive(self) -> Iterator[NodePresence]:
        return (other for other in self.other_nodes if not other.lapsed)

    def _everyone(self) -> People:
        own = self.own()
        sockets, used, dropped = set(own.sockets), own.used, own.dropped
        for other in self.other_nodes:
            _keep_latest(used, other.people.used)
            _keep_latest(dropped, other.people.dropped)
            if other.lapsed:
                _keep_latest(dropped, dict.fromkeys(other.people.sockets, other.lapsed))
            else:
                sockets |= other.people.sockets
        return People(True, frozenset(sockets), used, dropped)


def _present(people: People, now: float) -> frozenset[int]:
    leased = (player for player, used in people.used.items() if now < used + LEASE_SECONDS)
    return people.sockets.union(leased)


def _keep_latest(times: dict[int, float], others: dict[int, float]) -> None:
    for player, when in others.items():
        times[player] = max(when, times.get(player, 0))
