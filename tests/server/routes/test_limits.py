"""The limits: on a stopped clock, and in a real room that is told each client's address."""

import asyncio
import json
import re
import tracemalloc
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
from starlette.requests import Request

from cardtable.server import wire
from cardtable.server.routes import assets, limits
from cardtable.server.routes.limits import Bucket, Limits, Rate
from cardtable.table.refusal import Refusal

ADDRESSES = (f"198.51.100.{number}" for number in count(1))


def scope(host, *headers):
    return {"client": (host, 1), "headers": headers}


@pytest.fixture
def guest(server):
    """Sends requests to the shared room as a proxy would, for an address of the test's own."""
    forwarded = {"X-Forwarded-For": next(ADDRESSES)}

    def request(method, path, token=None, **arguments):
        headers = forwarded | ({"Authorization": f"Bearer {token}"} if token else {})
        return server.http.request(method, f"/api{path}", headers=headers, **arguments)

    return request


def exhaust(rate, ask):
    """Ask until the room says `too-many`, which must be after the burst and name the rate."""
    for asked in range(3 * rate.burst):
        if (answer := ask(asked)).status_code == 429:
            assert asked >= rate.burst
            assert f"too many {rate.what}" in answer.json()["error"]["message"]
            assert int(answer.headers["Retry-After"]) >= 1
            return
    pytest.fail(f"{rate.what} are not limited")


def test_a_bucket_refills_at_its_rate_and_never_beyond_its_burst(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    now = 0
    bucket = Bucket(2, 5)
    for now, allowed in ((0, 5), (1, 2), (1000, 5)):
        assert sum(bucket.take() for _ in range(9)) == allowed, now


def test_only_a_private_rooms_own_computer_has_no_address():
    private = Limits(public=False)
    assert private.address(scope("127.0.0.1")) is None
    assert private.address(scope("127.0.0.1", (b"x-forwarded-for", b"127.0.0.1")))
    assert private.address(scope("192.0.2.1")) == private.address(scope("::ffff:192.0.2.1"))
    assert Limits(public=True).address(scope("127.0.0.1"))


def test_an_ipv6_network_is_one_address():
    hosts = "2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1"
    one, same, other = (Limits(public=True).address(scope(host)) for host in hosts)
    assert one == same != other


def test_the_limits_own_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED", 20)
    counts = Limits(public=True)
    tracemalloc.start()
    for number in range(3000):
        with counts.socket(scope("192.0.2.1"), str(number)):
            counts.guess(limits.CODES, str(number), "code")
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 100_000


@pytest.mark.parametrize(
    ("most", "place", "cause"),
    [
        (limits.SOCKETS_PER_ADDRESS, lambda n: (scope("192.0.2.1"), str(n)), "your address"),
        (limits.SOCKETS_PER_TABLE, lambda n: (scope("127.0.0.1"), "aA"[n % 2]), "this table"),
        (limits.SOCKETS_IN_ALL, lambda n: (scope("127.0.0.1"), str(n)), "this room"),
    ],
)
def test_sockets_are_capped_and_a_closed_one_frees_its_place(most, place, cause):
    counts = Limits(public=False)
    with ExitStack() as held:
        for number in range(most):
            held.enter_context(counts.socket(*place(number)))
        with pytest.raises(Refusal, match=cause):
            held.enter_context(counts.socket(*place(most)))
    with counts.socket(*place(most)):
        pass


def test_a_family_of_twenty_can_load_every_file_of_the_page_at_once(server):
    bundles = set(re.findall(r"[\w-]+\.[0-9a-f]{12}\.(?:js|css)", server.http.get("/").text))
    others = [path for path in assets.WEB.rglob("*.*") if path.suffix not in (".js", ".css")]
    assert len(bundles) > 20
    assert 20 * (len(bundles) + len(others)) <= limits.REQUESTS.burst


def test_a_guesser_learns_nothing_and_the_family_plays_on(server, guest):
    table, secret = server.table(), server.table()
    table.join("Ada")
    table.join("Bo")
    table.start()
    view = guest("GET", f"/tables/{table.code}").json()
    exhaust(limits.CODES, lambda n: guest("GET", f"/tables/{n or table.code}"))
    for method, route in (("GET", ""), ("POST", "/actions")):
        right, wrong = (guest(method, f"/tables/{code}{route}") for code in (secret.code, "x"))
        assert (right.status_code, right.text) == (429, wrong.text)
    assert guest("GET", f"/tables/{table.code}").status_code == 200
    assert secret.view()["code"] == secret.code
    exhaust(limits.TOKENS, lambda n: guest("GET", f"/tables/{table.code}", f"guess{n}"))
    action, token = {"turn": view["turn"], "action": "call"}, table.tokens[view["toAct"]]
    assert guest("POST", f"/tables/{table.code}/actions", token, json=action).status_code == 200


def test_costly_routes_are_limited_for_an_address(server, guest):
    table = server.table(pace=0)
    exhaust(limits.TABLES, lambda _: guest("POST", "/tables", json={"game": "holdem"}))
    exhaust(limits.FILES, lambda _: guest("POST", "/replay", content=b"?"))
    exhaust(limits.EXPORTS, lambda _: guest("GET", f"/tables/{table.code}/ledger.csv"))
    for _ in range(limits.EXPORTS.burst + 5):
        table.request("GET", "/ledger.csv").raise_for_status()


def test_a_tournament_counts_as_a_table_made_and_its_commands_are_limited(guest):
    made = guest("POST", "/tournaments", json={"game": "holdem"}).json()
    path, host = f"/tournaments/{made['code']}/commands", made["hostToken"]
    exhaust(limits.COMMANDS, lambda _: guest("POST", path, host, json={"type": "pause"}))
    for _ in range(limits.TABLES.burst):
        guest("POST", "/tournaments", json={"game": "holdem"})
    assert guest("POST", "/tables", json={"game": "holdem"}).status_code == 429


def test_one_seats_chatter_stops_neither_its_commands_nor_its_neighbour(server):
    table = server.table()
    ada, bo = table.join("Ada"), table.join("Bo")
    exhaust(limits.CHAT, lambda _: table.post("/commands", {"type": "chat", "text": "hi"}, ada))
    table.command(bo, "chat", text="hush")
    exhaust(limits.COMMANDS, lambda _: table.post("/commands", {"type": "time-bank"}, ada))


def test_nesting_is_limited():
    deepest = "[" * wire.DEEPEST_MESSAGE + "]" * wire.DEEPEST_MESSAGE
    assert wire.decode(deepest, list) == json.loads(deepest)
    with pytest.raises(Refusal, match="nested too deeply"):
        wire.decode(f'{{"a": {deepest}}}', dict)


def test_a_body_that_drips_is_given_up(monkeypatch, run):
    async def drip():
        await asyncio.sleep(0.01)
        return {"type": "http.request", "body": b" ", "more_body": True}

    monkeypatch.setattr(wire, "BODY_SECONDS", 0.05)
    with pytest.raises(Refusal) as refused:
        run(wire.read_body(Request({"type": "http"}, drip), dict))
    assert wire.refusal_answer(refused.value).status_code == 408


def test_the_manual_states_each_rate():
    manual = (Path(__file__).parents[3] / "docs/server/limits.md").read_text()
    rows = [line.strip("| ").split(" | ") for line in manual.splitlines() if line.count(" | ") == 3]
    stated = {Rate(what, int(burst), int(rate)) for what, _, burst, rate in rows[1:]}
    assert stated == {rate for rate in vars(limits).values() if isinstance(rate, Rate)}
