"""Makes a small journal that every later release must open, and notes what its players saw.

Run `python -m tests.store.released_journals NAME` once for a release that stores anything new.
The files of earlier releases stay as they are.
"""

import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cardtable.core import commitments
from cardtable.store.sqlite.file import back_up
from tests.room import Server, until

FOLDER = Path(__file__).parents[1] / "data" / "journals"
SEATS = {"holdem": 3, "hokm": 4, "pasur": 2}
FINISHED = 2


def open_hand(table, number):
    """Wait for the deal of hand `number`."""
    until(lambda: table.view(table.tokens[0])["hand"] == number)


def play(table, choose, moves=200):
    """Make that many moves, or as many as the open hand has left."""
    hand = table.view()["hand"]
    for _ in range(moves):
        view = table.view()
        if view["hand"] != hand or view["toAct"] is None:
            return
        legal = table.view(table.tokens[view["toAct"]])["legal"]
        table.act(choose(legal))


def seen(table):
    """All that the room shows seat 0 and a spectator, less what depends on the port."""
    token = table.tokens[0]
    for other in table.tokens.values():
        table.view(other)
    with table.socket(token, proofs=True) as socket:
        first = socket.receive()
        views = [table.view(token) | {"link": None}, table.view() | {"link": None}]
    paths = ["/ledger", *(f"/hands/{number + 1}" for number in range(FINISHED))]
    books = {path: table.request("GET", path, token).raise_for_status().json() for path in paths}
    return {"views": views, "events": first["events"], "proof": first["proof"], "books": books}


def _add_nonces(table, hand, dice):
    nonces = {token: dice.randbytes(32).hex() for token in table.tokens.values()}
    for token, nonce in nonces.items():
        commitment = commitments.digest("nonce", table.code, hand, nonce)
        table.command(token, "commit", hand=hand, commitment=commitment)
    for token, nonce in nonces.items():
        table.command(token, "nonce", hand=hand, nonce=nonce)


def _played_table(server, game, dice):
    def choose(legal):
        return next((calm for calm in ("check", "call") if calm in legal), dice.choice(legal))

    table = server.table(game, seats=SEATS[game], turnSeconds=0, pace=0)
    for seat in range(SEATS[game]):
        table.join(("Ada", "بهار", "Cyrus", "Dara")[seat])
    table.start()
    for hand in range(1, FINISHED + 2):
        open_hand(table, hand)
        _add_nonces(table, hand + 1, dice)
        table.command(table.tokens[1], "chat", text=f"hand {hand}")
        play(table, choose, 200 if hand <= FINISHED else 4)
    made = {"code": table.code, "link": None, "hostToken": table.host}
    return {"made": made, "tokens": list(table.tokens.values()), "seen": seen(table)}


def main(name):
    with TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            tables = [_played_table(server, game, random.Random(game)) for game in SEATS]
        finally:
            server.stop()
        back_up(server.data / "cardtable.sqlite3", FOLDER / f"{name}.sqlite3")
    lines = (json.dumps(table, separators=(",", ":")) + "\n" for table in tables)
    (FOLDER / f"{name}.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main(*sys.argv[1:])
