"""The walker's browser: a visitor whose pages carry the scripts in `page/`."""

import json
import secrets
import sys
from pathlib import Path

from tests.support.server import Server
from tests.web.visitor import PHONE, Visitor
from tests.web.walker import seeded_server

# They share one scope, in this order.
SCRIPTS = ("pending", "clock", "outside", "controls", "layout", "observe")
PATIENCE_MS = 120_000


def start_server(home):
    return Server(home, launcher=(sys.executable, seeded_server.__file__))


def page_script():
    folder = Path(__file__).parent / "page"
    sources = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in SCRIPTS]
    return "\n".join(["if (isSecureContext) {", *sources, "}"])


class WalkingVisitor(Visitor):
    def __init__(self, browser, host):
        """`host` is a server from `start_server`, or a `FileHost` with the static site."""
        self.routes_probe = isinstance(host, Server)
        super().__init__(browser, host.url, PHONE, permissions=["clipboard-write"])
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(page_script())
        # A seeded token would put two walks with one seed in one household.
        household = json.dumps({"token": secrets.token_hex(32)})
        self.context.add_init_script(
            f"try {{ localStorage['torreon:/:household'] ??= {json.dumps(household)} }} catch {{}}"
        )
        self.host_name = "server" if isinstance(host, Server) else "site"
        self._host = host
        self.go("/")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.context.close()

    def prepare(self, secret):
        """Fixes all chance until the next call."""
        if self.host_name == "server":
            (self._host.home / seeded_server.SECRET_FILE).write_text(secret, encoding="ascii")
        self.page.evaluate("(secret) => walker.prepare(secret)", secret)

    def observe(self, patience_ms=PATIENCE_MS):
        seen = self.page.evaluate("(patience) => walker.observe(patience)", patience_ms)
        errors, self.problems[:] = list(self.problems), []
        return {**seen, "errors": errors}
