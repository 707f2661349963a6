"""Takes the port before anything else, so that a busy one is a clear error."""

import errno
import socket

from torreon.language import printable, quoted
from torreon.server.errors import refusal


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        everywhere = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=everywhere)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise refusal(500, "port_busy", port=port, other=port % 65535 + 1) from None
        reason = printable(getattr(error, "strerror", None) or str(error))
        raise refusal(500, "listen", host=quoted(host), port=port, reason=reason) from None


def local_address(listener: socket.socket) -> str:
    """Where a browser on this computer finds the server."""
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
