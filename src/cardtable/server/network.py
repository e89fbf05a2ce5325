"""Listening, and finding this computer's address without connecting to anything."""

import errno
import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "bridge")


class CannotListen(Exception):
    """The port cannot be had. The message says what to do."""


def listen(host: str, port: int) -> socket.socket:
    """Take the port before anything else starts, so that a busy one gets a plain message."""
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is already in use, perhaps by another card room"
        else:
            cause = f"cannot be opened ({os.strerror(error.errno or 0)})"
        raise CannotListen(f"port {port} {cause}: choose another with --port") from None
    # Connections inherit this. Without it each small answer waits for the last one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This computer's addresses that a phone might reach, likeliest first."""
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order (interface name, IPv4 address) pairs: home networks before containers and tunnels.

    >>> likeliest_first([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")])
    ['10.0.0.7', '172.17.0.1']
    """
    ranked = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, not text.startswith("192."), text)
        for name, text in interfaces
        if not (ip := IPv4Address(text)).is_loopback and not ip.is_link_local
    ]
    return [text for *_, text in sorted(ranked)]
