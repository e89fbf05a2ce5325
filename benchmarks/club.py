"""A club's page with 100,000 stored hands, as a ratio to the same page with 1,000.

Six members play one night of 100 hands through the room's routes. Its stored rows are then copied,
under other codes and a week apart, into a club of 10 nights and one of 1,000. Each room's CPU time
is measured for the page's data: on a repeat visit, and on the visit after a game has ended. The
target is under 2 for both. The first visit since the room started is shown too, with no target.
Exits with 1 if a target is missed. Linux only.
"""

import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import msgspec
from loading.crowd import Server

from cardtable.server.tokens import new_code
from cardtable.table.results import decode_results, encode_results

HANDS_A_NIGHT, SIZES = 100, (1_000, 100_000)
ROUNDS, REPEATS, NEW_RESULTS = 5, 100, 5
TARGET = 2
VISITS = {"repeat": TARGET, "after a new result": TARGET, "first since the start": None}
FILE, WEEK = "cardtable.sqlite3", 7 * 86_400


def room(folder: Path) -> Server:
    return Server("-m", "cardtable", "serve", "--port", "{port}", "--data", folder)


def ask(server: Server, path: str, token: str | None = None, body: object = None) -> dict:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    method = "GET" if body is None else "POST"
    answer = server.http.request(method, f"/api{path}", headers=headers, json=body)
    return answer.raise_for_status().json()


def play_a_night(server: Server) -> tuple[str, str, list[str]]:
    """Gives the club's path, its owner's token and its members' tokens."""
    made, dice = ask(server, "/clubs", body={"name": "Friday"}), Random(1)
    club, owner = f"/clubs/{made['code']}", made["ownerToken"]
    settings = {"game": "holdem", "seats": 6, "stack": 100_000, "pace": 0, "turnSeconds": 0}
    made = ask(server, f"{club}/tables", owner, settings)
    table, host = f"/tables/{made['code']}", made["hostToken"]
    joining = [{"name": name, "pin": "246810"} for name in "ABCDEF"]
    members = [ask(server, f"{club}/members", body=body)["token"] for body in joining]
    seats = [ask(server, f"{table}/seats", member, {})["token"] for member in members]
    ask(server, f"{table}/start", host, {})
    while (view := ask(server, table, host))["status"] != "ended":
        if (seat := view["toAct"]) is None:
            continue
        if view["hand"] == HANDS_A_NIGHT:
            ask(server, f"{table}/commands", host, {"type": "end"})
        legal = ask(server, table, seats[seat])["legal"][:3]
        action = dice.choices(legal, [3, 4, 1][: len(legal)])[0]
        ask(server, f"{table}/actions", seats[seat], {"turn": view["turn"], "action": action})
    return club, owner, members


def end_a_game(server: Server, club: str, owner: str, members: list[str]) -> None:
    """One hand at a new table, which leaves the club one more result."""
    made = ask(server, f"{club}/tables", owner, {"game": "holdem", "pace": 0, "turnSeconds": 0})
    table, host = f"/tables/{made['code']}", made["hostToken"]
    seats = [ask(server, f"{table}/seats", member, {})["token"] for member in members[:2]]
    ask(server, f"{table}/start", host, {})
    while (view := ask(server, table, host))["toAct"] is None:
        pass
    ask(server, f"{table}/commands", host, {"type": "end"})
    view = ask(server, table, host)
    ask(server, f"{table}/actions", seats[view["toAct"]], {"turn": view["turn"], "action": "fold"})
    while ask(server, table, host)["status"] != "ended":
        pass


def repeat_the_night(source: Path, target: Path, hands: int) -> None:
    target.mkdir()
    with closing(sqlite3.connect(source / FILE)) as old:
        old.execute("VACUUM INTO ?", (str(target / FILE),))
    with closing(sqlite3.connect(target / FILE)) as db, db:
        [(table, body)] = db.execute("SELECT code, body FROM results")
        [result] = decode_results(body)
        for weeks in range(1, hands // HANDS_A_NIGHT):
            times = {key: getattr(result, key) - weeks * WEEK for key in ("began", "at")}
            body = encode_results([msgspec.structs.replace(result, **times)])
            row = {"new": new_code(), "old": table, "body": body}
            for name, columns in (
                ("hands", "hand, format, at, record"),
                ("results", "number, format, at, club, :body"),
            ):
                into = f"INSERT INTO {name} (code, {columns.replace(':', '')})"
                db.execute(f"{into} SELECT :new, {columns} FROM {name} WHERE code = :old", row)
        assert db.execute("SELECT count(*) FROM hands").fetchone() == (hands,)


def milliseconds(server: Server, club: str, owner: str, requests: int) -> float:
    before = server.exact_cpu_seconds
    for _ in range(requests):
        ask(server, club, owner)
    return (server.exact_cpu_seconds - before) * 1000 / requests


def measure(folder: Path, club: str, owner: str, members: list[str]) -> list[float]:
    """The time of each of `VISITS`, in a copy of the room."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copy(folder / FILE, copy)
        with room(Path(copy)) as server:
            first, repeat = (milliseconds(server, club, owner, count) for count in (1, REPEATS))
            after = []
            for _ in range(NEW_RESULTS):
                end_a_game(server, club, owner, members)
                after.append(milliseconds(server, club, owner, 1))
            counted = {line["hands"] for line in ask(server, club, owner)["standings"]["members"]}
    assert counted == {int(folder.name), int(folder.name) + NEW_RESULTS}, counted
    return [repeat, median(after), first]


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary:
        night, *folders = (Path(temporary, str(name)) for name in ("night", *SIZES))
        with room(night) as server:
            people = play_a_night(server)
        for folder, hands in zip(folders, SIZES, strict=True):
            repeat_the_night(night, folder, hands)
        rounds = [[measure(folder, *people) for folder in folders] for _ in range(ROUNDS)]
    missed = False
    for place, (name, target) in enumerate(VISITS.items()):
        few, many = (median(sizes[size][place] for sizes in rounds) for size in (0, 1))
        ratio = median(large[place] / small[place] for small, large in rounds)
        missed |= target is not None and ratio >= target
        aim = f"under {target}" if target else "no target"
        print(f"{name}: {few:.2f} ms and {many:.2f} ms, ratio {ratio:.2f} ({aim})")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
