"""Nodes on one PostgreSQL behind a real nginx, set up as docs/server/scaling.md says."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from tests.nginx import block_of, find_nginx, proxying
from tests.room import Server

BY_TABLE = ("hash $cardtable_code consistent;", "auth_request /awake;")
THEIRS = [f"10.0.0.1{n}:8000" for n in (1, 2, 3)]


def servers(addresses, rule):
    return "".join(f"    server {address} {rule};\n" for address in addresses)


class Site:
    """To a `RemoteTable` it is a server. The limits for an address apply, a node at a time."""

    table = Server.table

    def __init__(self, port, nodes):
        self.port, self.url, self.nodes = port, f"http://127.0.0.1:{port}", nodes
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)


@contextmanager
def site(folder, database_url, missing, *, nodes=3, by_table=False):
    """Requests go round the nodes, or if `by_table` to one node for each table."""
    nginx = find_nginx(missing)
    with ExitStack() as stack:
        with socket.create_server(("127.0.0.1", 0)) as reserved:
            front = Site(reserved.getsockname()[1], [])
            stack.callback(front.http.close)
            for n in range(nodes):
                (home := folder / f"node{n}").mkdir()
                node = Server(home, "--database", database_url, "--public-url", front.url)
                front.nodes.append(node)

            def start(node):
                stack.callback(node.start().stop)

            with ThreadPoolExecutor(nodes) as threads:
                list(threads.map(start, front.nodes))
        changes = {"listen 80": f"listen 127.0.0.1:{front.port}"}
        ours = [f"127.0.0.1:{node.port}" for node in front.nodes]
        for rule in ("fail_timeout=2s", "max_fails=0"):
            changes[servers(THEIRS, rule)] = servers(ours, rule)
        if not by_table:
            changes |= dict.fromkeys(BY_TABLE, "")
        block = block_of("server/scaling.md", changes)
        stack.enter_context(proxying(nginx, folder, block, front.port))
        yield front
