"""What a socket is told so that it can check the deal: commitments, openings and the secret.

A card is opened only if the viewer's own events show it, and only where the order of dealing
already gives its position. A deal's digests are worked out once, for all of its sockets.
"""

from collections.abc import Sequence
from typing import Any, cast
from weakref import WeakValueDictionary

from cardtable.core import commitments
from cardtable.core.cards import FRESH_DECK
from cardtable.core.events import Event
from cardtable.core.hand import ReshufflingHand
from cardtable.games import find_game
from cardtable.table.facts import Checkpoint, Deal
from cardtable.table.packs import Pack, first_pack, source
from cardtable.table.players import Player
from cardtable.table.seed_mix import SeedMix
from cardtable.table.table import Table

_DEALT = frozenset({"deal", "board", "rabbit", "pool", "bury", "offer", "draw", "burn"})
_DEALT_OR_SHOWN = _DEALT | {"show", "reveal"}
_CARDS = tuple(map(str, FRESH_DECK))


class _Sealed:
    """One deal's packs and the commitments to them."""

    def __init__(self, table: str, hand: int, deal: Deal) -> None:
        self._table, self._hand, self._seed = table, hand, deal.seed
        self.opened = _DEALT_OR_SHOWN if find_game(deal.game).provable_shows else _DEALT
        self.packs: list[Pack] = []
        self.commitments: list[dict[str, Any]] = []
        self.add(first_pack(deal))

    def add(self, pack: Pack) -> None:
        table, hand, number = self._table, self._hand, len(self.packs)
        positions = {_CARDS[card]: position for position, card in enumerate(pack)}
        by_position, by_card = [""] * len(pack), []
        for card in _CARDS:
            at = positions.get(card)
            at_salt, card_salt = commitments.salts(self._seed, number, at or 0, card)
            where = commitments.ABSENT if at is None else at
            by_card.append(commitments.card_commitment(table, hand, number, card, where, card_salt))
            if at is not None:
                by_position[at] = commitments.position_commitment(
                    table, hand, number, at, card, at_salt
                )
        self.packs.append(pack)
        self.commitments.append({"pack": number, "byPosition": by_position, "byCard": by_card})

    def openings(self, events: Sequence[Event], event: int) -> list[dict[str, Any]]:
        """For the cards that the viewer sees in `events[event]`."""
        openings = []
        for index, card in enumerate(events[event].cards):
            if card is not None:
                pack, position = source(self.packs, events, event, card)
                openings.append(
                    {
                        "event": event,
                        "index": index,
                        "pack": pack,
                        "position": position,
                        "card": _CARDS[card],
                        "salts": list(commitments.salts(self._seed, pack, position, _CARDS[card])),
                    }
                )
        return openings


# By seed, which is bound to its table and hand. An entry lasts while a socket is on that deal.
_SEALED: WeakValueDictionary[str, _Sealed] = WeakValueDictionary()


class Prover:
    """One socket's proofs. It remembers what that socket has been told."""

    __slots__ = ("_coming", "_events", "_packs", "_sealed", "_secret_told", "_seed")

    def __init__(self) -> None:
        self._coming: tuple[int, SeedMix] | None = None
        self._seed: str | None = None
        self._sealed: _Sealed | None = None
        self._packs = self._events = 0
        self._secret_told = False

    def news(
        self, table: Table, player: Player | None, events: Sequence[Event]
    ) -> dict[str, Any] | None:
        """What is new, if anything. `events` are all of the hand's so far, as `player` saw them.

        Parts of the answer are shared with other sockets, and must not be changed.
        """
        state, deal = table.state, table.state.deal
        proof: dict[str, Any] = {}
        coming = state.hands, state.draw
        if coming != self._coming and state.draw.secret and table.gives_proofs:
            self._coming = coming
            proof["next"] = _coming(state)
        if deal is None or deal.draw is None:
            self._seed = self._sealed = None
            return proof or None
        if deal.seed != self._seed:
            self._seed, self._packs, self._events, self._secret_told = deal.seed, 0, 0, False
            self._sealed = _SEALED.get(deal.seed)
            if self._sealed is None:
                self._sealed = _SEALED[deal.seed] = _Sealed(state.code, state.hands, deal)
            proof["deal"] = _dealt(state, deal, deal.draw)
        if self._sealed and len(events) > self._events:
            self._follow(self._sealed, table, events, proof)
        if deal.over and not self._secret_told and table.settings.tells_secret:
            self._secret_told = True
            proof["secret"] = deal.draw.secret
        return proof or None

    def _follow(
        self, sealed: _Sealed, table: Table, events: Sequence[Event], proof: dict[str, Any]
    ) -> None:
        """Add the packs and openings that the new events call for."""
        packs, openings = self._packs or 1, []
        for place in range(self._events, len(events)):
            if (kind := events[place].type) == "reshuffle":
                packs += 1
                if len(sealed.packs) < packs:
                    for pack in cast("ReshufflingHand", table.hand).reshuffled[
                        len(sealed.packs) - 1 :
                    ]:
                        sealed.add(pack)
            elif kind in sealed.opened:
                openings += sealed.openings(events, place)
        if packs > self._packs:
            proof["packs"] = sealed.commitments[self._packs : packs]
        if openings:
            proof["openings"] = openings
        self._packs, self._events = packs, len(events)


def _promise(table: str, hand: int, draw: SeedMix) -> dict[str, Any]:
    return {
        "hand": hand,
        "commitment": commitments.seed_commitment(table, hand, draw.secret),
        "commitments": [{"seat": p.seat, "commitment": p.commitment} for p in draw.pledges],
    }


def _coming(state: Checkpoint) -> dict[str, Any]:
    draw = state.draw
    return _promise(state.code, state.hands + 1, draw) | {
        "number": state.deals,
        "closed": draw.closed is not None,
        "revealed": [pledge.commitment for pledge in draw.pledges if pledge.nonce],
    }


def _dealt(state: Checkpoint, deal: Deal, draw: SeedMix) -> dict[str, Any]:
    return _promise(state.code, state.hands, draw) | {
        "game": deal.game,
        "players": len(deal.players),
        "first": deal.first,
        "number": deal.number,
        "nonces": [pledge.nonce for pledge in draw.pledges],
    }
