import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from cardtable.cli import main
from cardtable.server.metrics import logfile
from cardtable.server.metrics.prometheus import Metrics
from cardtable.server.process.network import listen
from cardtable.server.process.worker_metrics import Totals
from tests.room import Server, until

HEARTS = Path(__file__).parents[2] / "examples/hearts.py"
# Every process runs the plugin, which is how a test learns of each worker and each attempt.
SIGN_IN = """
import os, time
with open(__file__ + ".log", "a") as starts:
    print(os.getpid(), file=starts)
"""
IS_SECOND_WORKER = "open(starts.name).read().split()[2:] == [str(os.getpid())]"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


class Workers(Server):
    """A room with two workers, in which each request makes a new connection."""

    def __init__(self, folder, database, *arguments, plugin="", **options):
        self.plugin = folder / "game.py"
        self.plugin.write_text(HEARTS.read_text() + SIGN_IN + plugin)
        shared = "--database", database, "--workers", "2", "--plugin", str(self.plugin)
        super().__init__(folder, *shared, *arguments, **options)

    def start(self):
        super().start()
        self.http.headers["Connection"] = "close"
        return self

    def starts(self):
        """The pid of each worker that was ever started."""
        return [int(pid) for pid in Path(f"{self.plugin}.log").read_text().split()[1:]]

    def pids(self):
        return [pid for pid in self.starts() if is_running(pid)]

    def figures(self, name):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return {tuple(one.labels.values()): one.value for one in samples if one.name == name}

    def begin_a_game(self):
        password = {"Authorization": "Bearer opensesame"}
        made = self.http.post("/api/tables", json={"game": "hearts"}, headers=password)
        host = {"Authorization": f"Bearer {made.raise_for_status().json()['hostToken']}"}
        table = f"/api/tables/{made.json()['code']}"
        self.http.post(f"{table}/seats", json={"name": "Ada"}).raise_for_status()
        self.http.post(f"{table}/start", json={"fill": "casual"}, headers=host).raise_for_status()
        return made.json()["link"]


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def serve(folder, *arguments):
    command = ["serve", "--port", "0", "--data", str(folder), "--workers", "2", *arguments]
    return CliRunner().invoke(main, command, env={"CARDTABLE_DATABASE": None})


@pytest.fixture(scope="module")
def database(postgres):
    postgres.sql("DROP SCHEMA IF EXISTS cardtable CASCADE")
    return postgres.url


@pytest.fixture(scope="module")
def room(database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("workers")
    scene = folder / "scene.json"
    scene.write_text(json.dumps({"Dealer": {"components": {"PokerSeating": {}}}}))
    options = "--password", "opensesame", "--public-url", "https://cards.example"
    room = Workers(folder, database, *options, "--scene", str(scene)).start()
    yield room
    room.stop()
    assert (room.process.returncode, room.pids()) == (0, [])


def test_workers_without_a_database_are_told_to_add_one(tmp_path):
    ran = serve(tmp_path)
    assert (ran.exit_code, "add --database" in ran.stderr) == (2, True)


def test_a_bad_database_is_reported_once_and_without_its_password(postgres, tmp_path, monkeypatch):
    def refused(url, cause):
        ran = serve(tmp_path, "--database", url)
        assert (ran.exit_code, ran.stdout, ran.stderr.count(cause)) == (1, "", 1)
        assert not re.search("worker|sesame", ran.stderr)

    refused("postgresql://cards:se@sesame@127.0.0.1/cards", "not a database's URL")
    refused(postgres.url.replace("s3cret", "wrong"), "authentication failed")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    refused(postgres.url, "needs an extra")


def test_the_greeting_and_the_scenes_table_come_once(room, postgres):
    printed = room.log.read_text()
    assert (printed.count("is open at"), printed.count("#host=")) == (1, 1)
    code = re.search(r"/t/(\w+)#host=", printed)[1]
    holdem = "SELECT code FROM cardtable.entries WHERE position('holdem' IN body) > 0"
    assert postgres.sql(holdem) == [(code,)]


@on_linux
def test_no_password_is_in_a_workers_command_line(room):
    commands = [Path(f"/proc/{pid}/cmdline").read_text() for pid in room.pids()]
    assert ["sesame" in command for command in commands] == [False, False]


def test_a_second_room_cannot_share_the_port(room, database, tmp_path):
    ran = serve(tmp_path, "--database", database, "--port", str(room.port))
    assert (ran.exit_code, "already in use" in ran.stderr) == (1, True)


@on_linux
def test_connections_spread_over_the_workers(room):
    def files():
        return [len(os.listdir(f"/proc/{pid}/fd")) for pid in room.pids()]

    before = files()
    with ExitStack() as connections:
        for _ in range(200):
            connections.enter_context(socket.create_connection(("127.0.0.1", room.port)))
        until(lambda: sum(files()) - sum(before) > 190)
        assert min(now - then for now, then in zip(files(), before, strict=True)) > 45


@on_linux
def test_every_worker_has_the_options_and_a_death_loses_no_count_or_line(room):
    # Until each worker has begun one, with the plugin, the password and the address.
    links = []
    while len(files := list(room.data.glob("telemetry*.jsonl"))) < 2:
        links.append(room.begin_a_game())
        assert len(links) < 30
    assert all(link.startswith("https://cards.example/t/") for link in links)
    assert all(room.http.get("/api/room").json()["password"] for _ in range(20))
    begun = {("hearts",): len(links)}
    until(lambda: room.figures("cardtable_starts_total") == begun)

    os.kill(room.pids()[0], signal.SIGKILL)

    def replaced():
        with suppress(httpx.TransportError):
            assert room.figures("cardtable_starts_total") == begun
        return "has been replaced" in room.log.read_text()

    until(replaced, seconds=60)
    until(lambda: room.figures("process_open_fds").keys() == {("1",), ("2",)})
    assert [room.figures("cardtable_starts_total") for _ in range(10)] == [begun] * 10
    events = [json.loads(line)["event"] for file in files for line in file.read_text().splitlines()]
    assert (events, len(room.pids())) == (["start"] * len(links), 2)


@on_linux
def test_a_worker_that_cannot_start_is_tried_again_until_it_can(room, postgres):
    replaced = room.log.read_text().count("has been replaced")
    with postgres.stopped():
        os.kill(room.pids()[0], signal.SIGKILL)
        until(lambda: "cannot start: cannot open the database" in room.log.read_text(), seconds=60)
        assert room.http.get("/healthz").status_code == 503
    until(lambda: room.log.read_text().count("has been replaced") > replaced, seconds=60)
    until(lambda: room.http.get("/healthz").status_code == 200)
    assert "sesame" not in room.log.read_text()


@on_linux
def test_a_frozen_worker_is_ended_and_a_killed_parent_frees_the_port(database, tmp_path):
    impatient = (
        "from cardtable.cli import main; from cardtable.server.process import supervisor; "
        "supervisor.PATIENCE_SECONDS = 2; main()"
    )
    room = Workers(tmp_path, database, command=[sys.executable, "-c", impatient]).start()
    try:
        os.kill(frozen := room.pids()[0], signal.SIGSTOP)
        until(lambda: not is_running(frozen), seconds=60)
    finally:
        room.kill()
    until(lambda: not room.pids())
    listen("127.0.0.1", room.port).close()


@on_linux
def test_ctrl_c_closes_the_room_quietly_even_while_a_worker_is_starting(database, tmp_path):
    room = Workers(tmp_path, database, plugin=f"if {IS_SECOND_WORKER}: time.sleep(60)")
    command = [*room.command, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            until(lambda: Path(f"{room.plugin}.log").exists() and len(room.pids()) == 2, seconds=60)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 0)
    assert room.pids() == []


def test_a_room_whose_worker_cannot_start_does_not_open(database, tmp_path):
    room = Workers(tmp_path, database, plugin=f"assert not {IS_SECOND_WORKER}, 'no luck'")
    ran = subprocess.run([*room.command, "--port", "0"], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stdout, room.pids()) == (1, "", [])
    assert re.fullmatch(r"Error: worker \d cannot start: .*no luck\n", ran.stderr)


def test_totals_keep_a_dead_workers_counts_and_drop_its_gauges():
    totals = Totals()

    def report(worker, commits, sockets):
        metrics = Metrics(None)
        metrics.commits.inc(commits)
        metrics.sockets.set(sockets)
        totals.update(worker, metrics.own())

    def shown():
        values = {one.name: one.value for family in totals.collect() for one in family.samples}
        assert values["cardtable_commits_created"] <= time.time()
        return values["cardtable_commits_total"], values["cardtable_sockets"]

    report(1, commits=5, sockets=2)
    report(2, commits=7, sockets=3)
    assert shown() == (12, 5)
    totals.retire(1)
    totals.retire(1)
    assert shown() == (12, 3)
    report(1, commits=1, sockets=1)
    assert shown() == (13, 4)


def test_writers_in_one_folder_rotate_only_their_own_files(tmp_path, monkeypatch):
    monkeypatch.setattr(logfile, "LARGEST_BYTES", 100)
    writers = [logfile.LogFile(tmp_path / "log.jsonl") for _ in range(3)]
    lines = [f"line {number:04}" for number in range(60)]
    for number, line in enumerate(lines):
        writers[number % 3].write(line)
    for writer in writers:
        writer.close()
    successor = logfile.LogFile(tmp_path / "log.jsonl")
    successor.write("next")
    successor.close()
    assert (tmp_path / "log.jsonl").read_text().endswith("next\n")
    kept = [line for file in tmp_path.glob("*.jsonl*") for line in file.read_text().splitlines()]
    assert sorted(kept) == [*lines, "next"]


def test_a_log_that_cannot_be_written_is_only_a_warning(tmp_path, caplog):
    logfile.LogFile(tmp_path / "gone/log.jsonl").write("line")
    assert "No such file or directory" in caplog.text
