"""A seat's part in the seed of the next deal: a commitment, and then its nonce."""

from typing import Annotated

from msgspec import Meta

from cardtable.core import commitments
from cardtable.table.commands.command import Caller, Command, seat_of
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table

# `$` would let a closing newline through.
Digits = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]


def _entrant(table: Table, caller: Caller, hand: int) -> Player:
    player = seat_of(table, caller.token)
    if not table.gives_proofs:
        raise Refusal("not-now", "this table's deals have no proofs")
    if hand != (coming := table.state.hands + 1):
        raise Refusal("not-now", f"that is for another hand: the next deal is hand {coming}")
    return player


class Commit(Command, frozen=True, tag="commit"):
    hand: int
    commitment: Digits

    def run(self, table: Table, caller: Caller) -> None:
        state = table.state
        state.draw = state.draw.commit(_entrant(table, caller, self.hand), self.commitment)
        if table.to_act and len(state.draw.pledges) == len(table.people):
            state.draw = state.draw.close(caller.now)


class Nonce(Command, frozen=True, tag="nonce"):
    hand: int
    nonce: Digits

    def run(self, table: Table, caller: Caller) -> None:
        state, player = table.state, _entrant(table, caller, self.hand)
        commitment = commitments.nonce_commitment(state.code, self.hand, self.nonce)
        state.draw = state.draw.reveal(player, self.nonce, commitment)


COMMANDS = (Commit, Nonce)
