"""Who is at a table: a person is there while they have a socket or have lately used their token."""

from collections import Counter

LEASE_SECONDS = 60.0


class Presence:
    """One table's comings and goings, by player id."""

    def __init__(self) -> None:
        self._sockets: Counter[int] = Counter()
        self._used: dict[int, float] = {}
        self._dropped: dict[int, float] = {}

    def use(self, player: int, now: float) -> None:
        self._used[player] = now
        self._dropped.pop(player, None)

    def connect(self, player: int) -> None:
        self._sockets[player] += 1
        self._dropped.pop(player, None)

    def disconnect(self, player: int, now: float) -> None:
        self._sockets[player] -= 1
        if not self._sockets[player]:
            del self._sockets[player]
            self._dropped[player] = now

    def present(self, now: float) -> frozenset[int]:
        leased = (player for player, used in self._used.items() if now < used + LEASE_SECONDS)
        return frozenset((*self._sockets, *leased))

    def dropped(self) -> frozenset[int]:
        """Those whose last socket closed, and who have not been heard from since."""
        return frozenset(self._dropped)

    def last_seen(self, player: int) -> float | None:
        """When a person without a socket was last there; `None` while they have one."""
        if player in self._sockets:
            return None
        return max(self._used.get(player, 0), self._dropped.get(player, 0))

    def next_lapse(self, now: float) -> float | None:
        """When somebody stops being present, if nothing more is heard from them."""
        ends = (used + LEASE_SECONDS for p, used in self._used.items() if p not in self._sockets)
        return min((end for end in ends if end > now), default=None)
