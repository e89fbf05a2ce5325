"""The real server, patched to cheat: `start_server(command=cheating("swap"))`.

Both seats of a heads-up hold'em table with `revealSeed` meet each cheat in the first hand.

- `swap` commits to the deck, then changes each seat's first card for one from the bottom.
- `twice` gives both seats the top card, and commits to it at both positions. A card can be
  committed to only one position, so the higher seat finds out at once, and the lower one by the
  secret at the latest.
- `seed` deals from another secret than it committed to, and reveals the one that it used.
"""

import json
import sys

from cardtable.core import commitments
from cardtable.core.shuffle import shuffled_deck


def cheating(how):
    """The command that stands in for `cardtable`."""
    assert how in CHEATS, f"choose from {', '.join(CHEATS)}"
    return (sys.executable, __file__, how)


def _rig_deck(rig):
    from cardtable.games.poker.engine.dealing import Dealing

    honest = Dealing._deal_seats

    def deal_seats(hand, street):
        if not hand._dealt:
            hand._deck = rig(hand._deck)
        honest(hand, street)

    Dealing._deal_seats = deal_seats


def _rig_proofs(rig):
    from cardtable.server.routes.proofs import Prover
    from cardtable.server.wire import encode

    honest = Prover.news

    def news(prover, table, player, events):
        if proof := honest(prover, table, player, events):
            proof = json.loads(encode(proof))
            rig(proof, table.state, events)
        return proof

    Prover.news = news


def _swap():
    _rig_deck(lambda deck: (*deck[-2:], *deck[2:-2], *deck[:2]))


def _twice():
    def fit(proof, state, events):
        if not (proof.get("packs") or proof.get("openings")):
            return
        card = str(shuffled_deck(state.deal.seed, state.deal.number)[0])
        salts = commitments.salts(state.deal.seed, 0, 1, card)
        for pack in proof.get("packs", ()):
            lie = commitments.position_commitment(state.code, state.hands, 0, 1, card, salts[0])
            pack["byPosition"][1] = lie
        higher = max(event.seat for event in events if event.type == "deal")
        for opening in proof.get("openings", ()):
            if opening["index"] == 0 and events[opening["event"]].seat == higher:
                opening.update(position=1, card=card, salts=salts)

    _rig_deck(lambda deck: (deck[0], deck[0], *deck[2:]))
    _rig_proofs(fit)


def _seed():
    def other(secret):
        return commitments.digest("another", secret)[: len(secret)]

    def reveal(proof, state, events):
        if proof.get("secret"):
            proof["secret"] = other(proof["secret"])

    honest = commitments.mix
    commitments.mix = lambda table, hand, secret, nonces: honest(table, hand, other(secret), nonces)
    _rig_proofs(reveal)


CHEATS = {"swap": _swap, "twice": _twice, "seed": _seed}

if __name__ == "__main__":
    CHEATS[sys.argv.pop(1)]()

    from cardtable.cli import main

    main(prog_name="cardtable")
