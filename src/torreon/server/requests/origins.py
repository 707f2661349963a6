"""Which `Host` and `Origin` headers may be trusted to come from this server's own pages."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from torreon.language import quoted
from torreon.server.errors import refusal
from torreon.server.options import Options


class Origins:
    def __init__(self, options: Options) -> None:
        public = urlsplit(options.public_url or "")
        computer = socket.gethostname().lower()
        self._public_origin = f"{public.scheme}://{public.netloc}" if public.netloc else None
        self._names = {"localhost", options.host.lower(), computer, f"{computer}.local"}
        self._names.add(public.hostname or "localhost")

    def check(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            raise refusal(400, "host", host=quoted(host))
        origin = headers.get("origin")
        if origin not in (None, f"http://{host}", f"https://{host}", self._public_origin):
            raise refusal(403, "origin", origin=quoted(origin))

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this server, but never a bare address."""
        try:
            name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False
