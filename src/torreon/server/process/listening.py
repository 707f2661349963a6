"""Takes the port before the server starts, so that a busy one is a clear error."""

import errno
import socket
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import psutil

from torreon.language import printable, quoted
from torreon.server.errors import refusal

_OVERLAPPING = {"127.0.0.1": "0.0.0.0", "0.0.0.0": "127.0.0.1", "::": "127.0.0.1"}
_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtual",
    "vm",
    "wg",
)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        everywhere = address[0] == "::" and socket.has_dualstack_ipv6()
        if sys.platform != "linux":
            _check_overlap(address[0], port)
        return socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=everywhere)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise refusal(500, "port_busy", port=port, other=port % 65535 + 1) from None
        reason = printable(getattr(error, "strerror", None) or str(error))
        raise refusal(500, "listen", host=quoted(host), port=port, reason=reason) from None


def _check_overlap(host: str, port: int) -> None:
    """Windows and macOS let one server have a port on loopback, and another have it everywhere."""
    other = _OVERLAPPING.get(host)
    if other is None:
        return
    # Binding without listening opens nothing to the network, and wakes no firewall.
    with socket.socket() as trial:
        if sys.platform != "win32":  # There this option would take the port from its owner.
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((other, port))


def local_address(listener: socket.socket) -> str:
    """Where a browser on this computer finds the server."""
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_addresses(listener: socket.socket) -> list[str]:
    """Where other devices on this computer's networks find the server, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if host not in ("0.0.0.0", "::"):
        return [] if ip_address(host).is_loopback else [local_address(listener)]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    own = [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    return [f"http://{address}:{port}/" for address in home_first(own)]


def home_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Orders (name, address) pairs: real adapters before virtual ones, and home ranges first."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        virtual = name.lower().startswith(_VIRTUAL)
        return virtual, not address.startswith("192.168."), not IPv4Address(address).is_private

    ordered = (IPv4Address(address) for _, address in sorted(interfaces, key=unlikeliness))
    return [str(each) for each in ordered if not (each.is_loopback or each.is_link_local)]
