"""A real nginx on loopback, which runs a block from the manual."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.room import until

DOCS = Path(__file__).parents[1] / "docs"


def find_nginx(missing):
    found = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    return found or missing("NO NGINX: install nginx to test a room behind a proxy")


def block_of(page, changes):
    """The first nginx block of a page of the manual, with each key of `changes` replaced."""
    text = (DOCS / page).read_text(encoding="utf-8")
    block = re.search(r"```nginx\n(.*?)```", text, re.DOTALL)[1]
    for theirs, ours in changes.items():
        assert theirs in block
        block = block.replace(theirs, ours)
    return block


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def proxying(nginx, folder, block, port):
    """Run a block that listens on `port`. What nginx says is in `nginx.log` in the folder."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    log, settings = folder / "nginx.log", folder / "nginx.conf"
    settings.write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log {log} warn;"
        f"events {{ worker_connections 4096; }} http {{ access_log off; {paths} {block} }}"
    )
    with subprocess.Popen([nginx, "-e", log, "-c", settings]) as proxy:
        try:
            until(lambda: proxy.poll() is not None or listening(port))
            assert proxy.poll() is None, log.read_text()
            yield
        finally:
            proxy.terminate()
