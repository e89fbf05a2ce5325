"""The manual's own nginx block, run by a real nginx on loopback with a self-signed certificate."""

import asyncio
import json
import re
import shutil
import socket
import ssl
import subprocess

import httpx
import pytest
from websockets.asyncio.client import connect

from cardtable.server.routes.limits import FILES
from tests.nginx import block_of, find_nginx, proxying

CERTIFY = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=room"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@pytest.fixture
def site(start_server, missing, tmp_path):
    """The room's public URL, and the TLS settings that trust it."""
    nginx = find_nginx(missing)
    if not shutil.which("openssl"):
        missing("NO OPENSSL: install openssl to test hosting behind a proxy")
    subprocess.run(["openssl", *CERTIFY.split()], cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
        url = f"https://127.0.0.1:{port}/cards"
        room = start_server("--public-url", url)
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{room.port}",
        "/etc/letsencrypt/live/example.com": str(tmp_path),
    }
    with proxying(nginx, tmp_path, block_of("server/setup.md", changes), port):
        yield url, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")


async def first_message(url, token, **options):
    # The threaded client now and then stalls in its handshake over TLS.
    async with connect(url, proxy=None, **options) as seat:
        await seat.send(json.dumps({"type": "hello", "token": token}))
        return json.loads(await asyncio.wait_for(seat.recv(), 15))


def test_page_routes_and_socket_work_under_a_prefix_behind_nginx(site, run):
    url, trust = site
    origin = url.removesuffix("/cards")
    with httpx.Client(
        base_url=url, verify=trust, trust_env=False, headers={"Origin": origin}, timeout=30
    ) as http:
        made = http.post("/api/tables", json={"game": "holdem"}).raise_for_status().json()
        table = f"/api/tables/{made['code']}"
        assert made["link"] == f"{url}/t/{made['code']}"
        page = http.get(made["link"])
        assert '<base href="/cards/"' in page.text
        assert origin.replace("https", "wss") in page.headers["Content-Security-Policy"]
        files = re.findall(r'"(static/[^"]+)"', page.text)
        assert {http.get(file).status_code for file in files} == {200}
        assert http.get("/metrics").status_code == 404

        token = http.post(f"{table}/seats", json={"name": "Ada"}).json()["token"]
        address = f"{url.replace('https', 'wss')}{table}/socket"
        message = run(first_message(address, token, ssl=trust, origin=origin))
        assert message["table"]["you"]["seat"] == 0

        # A client cannot get fresh limits by naming another address.
        claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(2 * FILES.burst))
        assert 429 in {http.post("/api/replay", headers=claim).status_code for claim in claims}
