"""The time to the first roll at 1.6 Mbit/s and 150 ms over HTTP/1.1, beside a bare page's.

Run: python -m benchmarks.loading [--no-site]
"""

import gzip
import mimetypes
import statistics
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks._slow_link import SlowLink
from tests.support.server import Server
from tests.web.first_roll import EAGER_VISITOR, visit_eagerly
from tests.web.visitor import PHONE, launch_options
from torreon.site.build import build_site
from torreon.site.folder import files_in

ROUNDS = 3
PATIENCE_MS = 180_000
# The least that a page can be: it has all three things that the visitor waits for.
BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<p data-move="roll" class="play stage" data-version="2">Torre&oacute;n"""


@contextmanager
def file_host(files: dict[str, bytes]):
    """Like GitHub Pages, it compresses, keeps connections open and allows ten minutes' caching."""
    packed = {name: gzip.compress(content, 6) for name, content in files.items()}

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            name = self.path.lstrip("/") or "index.html"
            if name not in packed:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed[name])))
            self.send_header("Cache-Control", "no-cache" if name == "index.html" else "max-age=600")
            self.end_headers()
            self.wfile.write(packed[name])

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host:
        host.handle_error = lambda *request: None  # A browser closes in the middle of a download.
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host.server_port
        host.shutdown()


def visits(playwright, port: int, count: int) -> list[dict[str, float]]:
    """One person's visits, each in a new tab and with no connection left open."""
    measured = []
    options = {**launch_options(playwright), "locale": "en", "viewport": PHONE}
    with (
        TemporaryDirectory() as profile,
        SlowLink(port) as link,
        playwright.chromium.launch_persistent_context(profile, **options) as context,
    ):
        context.add_init_script(EAGER_VISITOR)
        for _ in range(count):
            before = link.down.bytes
            with visit_eagerly(context, link.url, PATIENCE_MS) as tab:
                measured.append({**tab.evaluate("moments"), "kB": (link.down.bytes - before) / 1e3})
            link.hang_up()
    return measured


def print_line(name: str, measured: list[dict[str, float]], bare: float) -> None:
    median = {key: statistics.median(each[key] for each in measured) for key in measured[0]}
    print(
        f"{name:<26} home page {median['home']:5.2f} s, roll offered {median['offered']:5.2f} s "
        f"({median['offered'] / bare:.1f} × bare), shown {median['rolled']:5.2f} s, "
        f"{median['kB']:.0f} kB",
        flush=True,
    )


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        with Server(folder) as server, file_host({"index.html": BARE_PAGE}) as bare_port:
            # In turns, so that a busy moment slows every line alike.
            rounds = [
                visits(playwright, bare_port, 1) + visits(playwright, server.port, 2)
                for _ in range(ROUNDS)
            ]
        bare = statistics.median(each[0]["offered"] for each in rounds)
        names = ("bare page", "server, first visit", "server, second visit")
        for name, measured in zip(names, zip(*rounds, strict=True), strict=True):
            print_line(name, list(measured), bare)

        if "--no-site" not in sys.argv:
            site = Path(folder, "site")
            build_site(site, None, tell=lambda stage: None)
            with file_host({name: (site / name).read_bytes() for name in files_in(site)}) as port:
                print_line("static site, first visit", visits(playwright, port, 1), bare)


if __name__ == "__main__":
    main()
