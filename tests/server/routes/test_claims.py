import pytest

from cardtable.server.routes.limits import CLAIMS


@pytest.mark.parametrize(("game", "settings"), [("holdem", {"tournament": True}), ("hokm", {})])
def test_a_claim_opens_nothing_until_the_host_alone_sees_and_grants_it(server, game, settings):
    table = server.table(game, seats=4, turnSeconds=0, **settings)
    for name in ("Ada", "Bo", "Cy", "Di"):
        table.join(name)
    table.start()
    table.command(table.host, "settings", locked=True)
    old = table.tokens[0]
    before = table.view(old)
    claim = table.post("/claims", {"player": before["seats"][0]["player"]}).json()
    assert table.request("GET", "", claim["token"]).status_code == 401
    assert table.request("GET", "/claim", claim["token"]).json() == {"status": "waiting"}
    assert not any("claims" in table.view(token)["you"] for token in (None, old))
    assert [shown["code"] for shown in table.view(table.host)["you"]["claims"]] == [claim["code"]]
    table.command(table.host, "settle-claim", code=claim["code"], ok=True)
    assert table.view(claim["token"])["cards"] == before["cards"]
    assert table.request("GET", "", old).json()["error"]["details"] == {"why": "reissued"}


def test_withdrawn_claims_still_count_against_their_address(server):
    table = server.table()
    table.join("Ada")
    request = {"json": {"player": 1}, "headers": {"X-Forwarded-For": "203.0.113.15"}}
    for _ in range(CLAIMS.burst):
        token = server.http.post(f"/api/tables/{table.code}/claims", **request).json()["token"]
        assert table.request("DELETE", "/claim", token).json() == {"status": "ended"}
    assert server.http.post(f"/api/tables/{table.code}/claims", **request).status_code == 429
