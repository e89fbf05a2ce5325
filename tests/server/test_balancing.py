"""The manual's nginx block steers a table round a node that is up but of no use."""

import signal
import time

import pytest

from tests.room import until
from tests.site import site

SHUNNED_SECONDS = 3.1  # `fail_timeout`, which nginx counts in whole seconds.
SHUT_OUT = """
    ALTER ROLE lost NOLOGIN; COMMIT;
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'lost'
"""


@pytest.fixture
def front(url, missing, tmp_path):
    with site(tmp_path, url, missing, nodes=2, by_table=True) as running:
        yield running


def home_of_the_table(front):
    [home] = [n for n in front.nodes if "cardtable_tables 1" in n.http.get("/metrics").text]
    return home


def check_a_guest_is_served(front, table, name):
    """Each part of a visit, through nginx. A seat that is taken twice would show."""
    assert table.request("GET", "/hands").status_code == 200
    token = table.join(name)
    table.command(token, "chat", text="salaam")
    assert table.request("GET", "", token).text.count(f'"name":"{name}"') == 1
    for _ in front.nodes:
        assert front.http.get(f"/t/{table.code}", timeout=10).status_code == 200
        front.table()


def test_a_table_keeps_to_one_node_until_that_freezes_and_returns_if_no_other_is_left(front):
    table = front.table()
    table.join("Ada")
    token = table.join("Bo")
    home = home_of_the_table(front)
    home.process.send_signal(signal.SIGSTOP)
    try:
        # The client gives up long before a socket's own time-out in nginx.
        with table.socket(token) as socket:
            assert socket.receive()["table"]["you"]["seat"] == 1
        time.sleep(SHUNNED_SECONDS)
        check_a_guest_is_served(front, table, "Cy")
        # Again, so that nginx is shunning it when it thaws.
        time.sleep(SHUNNED_SECONDS)
        table.view()
    finally:
        home.process.send_signal(signal.SIGCONT)
    next(node for node in front.nodes if node is not home).kill()
    assert table.view(token)["you"]["seat"] == 1
    table.command(token, "chat", text="back")
    with table.socket(token) as socket:
        assert socket.receive()["table"]["you"]["seat"] == 1


def test_a_node_that_has_lost_the_database_sends_its_players_to_one_that_has_not(front, postgres):
    table = front.table(turnSeconds=0)
    tokens = [table.join(name) for name in ("Ada", "Bo")]
    table.start()
    home = home_of_the_table(front)
    postgres.sql(f"CREATE ROLE lost SUPERUSER LOGIN PASSWORD '{postgres.password}'")
    home.stop()
    home.command = [word.replace("//cards:", "//lost:") for word in home.command]
    home.start()
    with table.at(home).socket(tokens[0]) as socket:
        turn = socket.receive()["table"]["turn"]
        postgres.sql(SHUT_OUT)
        assert socket.receive(lambda told: "error" in told)["error"]["code"] == "try-again"
    assert home.http.get("/healthz").status_code == 503
    check_a_guest_is_served(front, table, "Cy")
    with table.socket(tokens[0]) as socket:
        table.act("call")
        socket.receive(lambda told: told["table"]["turn"] == turn + 1)
    postgres.sql("ALTER ROLE lost LOGIN")
    until(lambda: table.at(home).request("GET", "").status_code == 200)
    with table.at(home).socket() as socket:
        assert socket.receive()["table"]["turn"] == turn + 1


def test_with_no_database_at_all_the_page_loads_and_a_join_is_told_to_try_again(front, postgres):
    table = front.table()
    with postgres.stopped():
        refused = table.post("/seats", {"name": "Ada"})
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "try-again")
        assert front.http.get(f"/t/{table.code}").status_code == 200
        assert front.http.get("/healthz").status_code == 503
