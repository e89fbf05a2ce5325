"""Receipts kept as the page keeps them: from what a real socket receives."""

import secrets
from contextlib import ExitStack, contextmanager

from cardtable.core import commitments

HAND_EVENTS = {
    *("ante", "small-blind", "big-blind", "post", "straddle", "bring-in", "deal", "board"),
    *("discard", "stand-pat", "reshuffle", "run-once", "run-twice", "fold", "check", "call"),
    "dead-blind",
    *("bet", "raise", "refund", "show", "muck", "reveal", "win", "trump", "redeal", "offer"),
    *("keep", "reject", "draw", "burn", "play", "trick", "pool", "bury", "take", "sur", "sweep"),
}


class Keeper:
    """One viewer of a table's first hand."""

    def __init__(self, code, seat, socket):
        self.socket = socket
        self.receipt = {
            **{"format": "cardtable-receipt", "version": 1, "table": code, "seat": seat},
            **{"promised": None, "nonce": None, "deal": None, "secret": None},
            **{"packs": [], "openings": [], "events": []},
        }
        self._read()

    def until(self, wanted):
        while not wanted(self.table):
            self._read()

    def _read(self):
        message = self.socket.receive(lambda message: message["type"] == "table")
        self.table, proof, receipt = message["table"], message.get("proof") or {}, self.receipt
        if proof.get("next") and proof["next"]["hand"] == 1 and not receipt["deal"]:
            receipt["promised"] = proof["next"]
        receipt.update({key: proof[key] for key in ("deal", "secret") if proof.get(key)})
        receipt["packs"] += proof.get("packs", [])
        receipt["openings"] += proof.get("openings", [])
        receipt["events"] += [event for event in message["events"] if event["type"] in HAND_EVENTS]


@contextmanager
def dealt(server, game, people, bots=0, withheld=(), **settings):
    """A table at its only deal, with a keeper for each person and last a spectator's."""
    table = server.table(game, seats=people + bots, pace=0, turnSeconds=0, **settings)
    tokens = [table.join(f"Seat {seat}") for seat in range(people)]
    for _ in range(bots):
        table.add_bot()
    with ExitStack() as stack:
        keepers = [
            Keeper(table.code, seat, stack.enter_context(table.socket(token, proofs=True)))
            for seat, token in [*table.tokens.items(), (None, None)]
        ]
        nonces = [secrets.token_hex(32) for _ in tokens]
        for token, nonce in zip(tokens, nonces, strict=True):
            commitment = commitments.nonce_commitment(table.code, 1, nonce)
            table.command(token, "commit", hand=1, commitment=commitment)
        table.start()
        for seat, keeper in enumerate(keepers[:-1]):
            keeper.until(lambda _, receipt=keeper.receipt: receipt["promised"]["closed"])
            if seat not in withheld:
                table.command(tokens[seat], "nonce", hand=1, nonce=nonces[seat])
                keeper.receipt["nonce"] = nonces[seat]
        keepers[0].until(lambda view: view["hand"])
        table.command(table.host, "end")
        yield table, keepers


def play_out(table, keepers):
    """Nobody folds and everybody draws all they can. Return the receipts."""
    watcher, turn = keepers[-1], -1
    while True:
        watcher.until(
            lambda view, turn=turn: (
                view.get("payoffs") or (view["turn"] > turn and view.get("toAct") in table.tokens)
            )
        )
        if watcher.table["payoffs"]:
            break
        turn, seat = watcher.table["turn"], watcher.table["toAct"]
        keepers[seat].until(lambda view, turn=turn: view["turn"] == turn)
        body = {"turn": turn, "action": _action(keepers[seat].table)}
        table.post("/actions", body, table.tokens[seat]).raise_for_status()
    for keeper in keepers:
        keeper.until(lambda view: view.get("payoffs"))
    return [keeper.receipt for keeper in keepers]


def _action(view):
    legal = [action for action in view["legal"] if action not in ("fold", "redeal")]
    if "stand-pat" in legal:
        return f"discard {' '.join(view['cards'])}"
    return legal[view["turn"] // 2 % 2] if "keep" in legal else legal[0]


def receipts(server, game, people, **settings):
    with dealt(server, game, people, **settings) as (table, keepers):
        return play_out(table, keepers)
