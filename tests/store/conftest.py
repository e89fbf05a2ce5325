"""A real PostgreSQL on loopback, one for each test process."""

import os
import shutil
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest


class Postgres:
    password = "s3cret-sesame"

    def __init__(self, programs, folder):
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
            settings.write("unix_socket_directories = ''\nfsync = off\n")

    def call(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True)

    def start(self):
        self.call("pg_ctl", "start", "--log=log")

    def stop(self):
        self.call("pg_ctl", "stop", "--mode=fast")

    def sql(self, statement):
        with psycopg.connect(self.url, autocommit=True) as db:
            cursor = db.execute(statement)
            return cursor.description and cursor.fetchall()


@pytest.fixture(scope="session")
def postgres(missing):
    found = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if not found:
        missing("PostgreSQL is not installed")
    # Not under pytest's own folder, which no other user can enter.
    with TemporaryDirectory(prefix="cardtable-postgres-") as folder:
        cluster = Postgres(Path(found).resolve().parent, Path(folder))
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture
def url(postgres):
    """The URL of an empty database."""
    postgres.sql("DROP SCHEMA IF EXISTS cardtable CASCADE")
    return postgres.url
