"""What `cardtable relay` tells whoever starts it."""

import asyncio

import pytest
from click.testing import CliRunner
from websockets.asyncio.server import Server

from cardtable.cli import main
from cardtable.server.process import network


@pytest.mark.parametrize(
    ("addresses", "told"),
    [(["192.168.1.7"], "can join at ws://192.168.1.7:{port}\n"), ([], "is on no network")],
)
def test_lan_names_the_address_that_other_computers_need(addresses, told, monkeypatch):
    async def close_at_once(server):
        server.close()
        await asyncio.wait_for(server.wait_closed(), 30)

    monkeypatch.setattr(Server, "serve_forever", close_at_once)
    monkeypatch.setattr(network, "lan_addresses", lambda: addresses)
    result = CliRunner().invoke(main, ["relay", "--lan", "--port", "0"], catch_exceptions=False)
    port = result.stdout.splitlines()[0].rpartition(":")[2]
    assert told.format(port=port) in result.output
