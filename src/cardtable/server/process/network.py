"""Listening, and finding this computer's address without sending anything."""

import errno
import os
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "bridge")
# Each worker opens this many listeners of its own, so that the shared listener adds at most a
# quarter to any worker's share of the connections.
_OWN_LISTENERS = 4


class CannotListen(Exception):
    """The port cannot be had. The message says what to do."""


def listen(host: str, port: int) -> socket.socket:
    """Take the port before anything else starts, so that a busy one gets a plain message."""
    try:
        return _listener((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is already in use, perhaps by another card room"
        else:
            cause = f"cannot be opened ({os.strerror(error.errno or 0)})"
        raise CannotListen(f"port {port} {cause}: choose another with --port") from None


def share(listener: socket.socket) -> None:
    """Let workers listen beside this listener.

    Since `listen` never asks to share a port, a second room is still refused it.
    """
    if sys.platform == "linux":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)


def listeners_beside(shared: socket.socket) -> list[socket.socket]:
    """A worker's own listeners on the room's port, which close when it dies.

    The shared listener favours whichever worker wakes first, while Linux spreads connections evenly
    among a port's listeners. Other systems do not, so there workers use only the shared one.
    """
    own = []
    if sys.platform == "linux":
        with suppress(OSError):  # Some sandboxes refuse, and the shared one still serves.
            for _ in range(_OWN_LISTENERS):
                own.append(_listener(shared.getsockname(), reuse_port=True))
    return own


def _listener(address: tuple[str, int], *, reuse_port: bool = False) -> socket.socket:
    listener = socket.create_server(address, backlog=2048, reuse_port=reuse_port)
    # Connections inherit this. Without it each small answer waits for the last one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This computer's addresses that a phone might reach, likeliest first."""
    return likeliest_first(
        (
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ),
        _routed_address(),
    )


def _routed_address() -> str | None:
    """This computer's address on its default route, if it has one."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        # For UDP this only looks up a route. The address is reserved for examples: no host has it.
        probe.connect(("203.0.113.1", 9))
        return str(probe.getsockname()[0])
    return None


def likeliest_first(interfaces: Iterable[tuple[str, str]], routed: str | None = None) -> list[str]:
    """Order (interface name, IPv4 address) pairs: home networks before containers and tunnels.

    The `routed` address comes first, unless its name shows it to be a VPN's.

    >>> likeliest_first([("VirtualBox", "192.168.56.1"), ("Wi-Fi", "10.0.0.7")], routed="10.0.0.7")
    ['10.0.0.7', '192.168.56.1']
    >>> likeliest_first([("utun3", "10.8.0.2"), ("en0", "192.168.1.5")], routed="10.8.0.2")
    ['192.168.1.5', '10.8.0.2']
    >>> likeliest_first([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")])
    ['10.0.0.7', '172.17.0.1']
    """
    ranked = [
        (
            name.lower().startswith(_VIRTUAL),
            text != routed,
            not ip.is_private,
            not text.startswith("192."),
            text,
        )
        for name, text in interfaces
        if not (ip := IPv4Address(text)).is_loopback and not ip.is_link_local
    ]
    return [text for *_, text in sorted(ranked)]
