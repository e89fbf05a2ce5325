"""A real PostgreSQL on loopback."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg


class Postgres:
    password = "s3cret-sesame"

    def __init__(self, programs, folder, synced):
        self.programs, self.folder = programs, folder
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self.user:
            shutil.chown(folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgresql://cards:{self.password}@127.0.0.1:{self.port}/postgres"
        (folder / "password").write_text(self.password)
        (folder / "password").chmod(0o644)
        self.call("initdb", "-NUcards", "-Apassword", "-EUTF8", "--no-locale", "--pwfile=password")
        with (folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {synced}\n")

    def call(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        self.call("pg_ctl", "start", "--log=log")

    def stop(self, mode="fast"):
        """The mode `immediate` is a crash."""
        self.call("pg_ctl", "stop", f"--mode={mode}")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its open sessions, that is."""
        sessions = self.sql(
            "SELECT pid FROM pg_stat_activity WHERE usename = 'cards' AND pid <> pg_backend_pid()"
        )

        def send(what):
            for (pid,) in sessions:
                with suppress(ProcessLookupError):
                    os.kill(pid, what)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def sql(self, statement):
        with psycopg.connect(self.url, autocommit=True) as db:
            cursor = db.execute(statement)
            return cursor.description and cursor.fetchall()


def find_programs():
    """The folder of PostgreSQL's own programs, which Debian keeps off the path."""
    found = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    return found and Path(found).resolve().parent


@contextmanager
def running(programs, *, synced=False):
    """A new database while the block lasts. Only if `synced` does it wait for the disk."""
    # Not under pytest's own folder, which no other user can enter.
    with TemporaryDirectory(prefix="cardtable-postgres-") as folder:
        cluster = Postgres(programs, Path(folder), synced)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
