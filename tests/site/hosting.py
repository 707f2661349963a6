"""A site built once for the whole run, and a plain file host for it."""

import fcntl
import json
import os
import shutil
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock

import pytest

from tests.support.command_line import torreon
from tests.web.probe import SHIPPED_SCRIPT, probe_script
from torreon.site import build
from torreon.site.pages import seal

EVERY_PATH = "*"


def built_site(tmp_path_factory):
    """Its folder, which no test may change."""
    if not (shutil.which("npm") and shutil.which("node")):
        pytest.skip("npm is not installed")
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    site = shared / "site"
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not site.exists():
            # Printing every preset's kits would take half of the time.
            few = {name: order for name, order in build.kit_orders().items() if "-short-" in name}
            with mock.patch.object(build, "kit_orders", return_value=few):
                run = torreon("site", site)
            assert run.status == 0, run.err
            next(site.glob(SHIPPED_SCRIPT)).write_bytes(probe_script())
            seal(site)
    return site


def set_tagline(site, tagline):
    """Changes one file of a copy of the site, in a way that its home page shows."""
    words = site / "data" / "words" / "en.json"
    words.write_text(json.dumps(json.loads(words.read_bytes()) | {"web.tagline": [tagline]}))


class FileHost:
    """Serves a folder under a sub-path, on a free loopback port. `url` has no final slash."""

    PATH = "/games/torreon"

    def __init__(self, folder, types=None):
        self.folder = folder
        self.asked = []
        self.types = types or {}
        self._stalled = set()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self), False)
        self._server.request_queue_size = 128
        self._server.server_bind()
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.PATH}"

    def __enter__(self):
        self._server.server_activate()
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stall(self, path=EVERY_PATH):
        """Leaves requests for this path unanswered until the host closes."""
        self._stalled.add(path)

    def note_request(self, path):
        self.asked.append(path)
        if self._stalled & {path, EVERY_PATH}:
            self._closing.wait()

    def __exit__(self, *error):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *connection):
        self._host = host
        super().__init__(*connection, directory=host.folder)

    def handle(self):
        with suppress(ConnectionError):  # A browser may close in the middle of a download.
            super().handle()

    def translate_path(self, path):
        inside = path.startswith(f"{FileHost.PATH}/")
        path = path.removeprefix(FileHost.PATH) if inside else "/outside-the-site"
        self._host.note_request(path)
        return super().translate_path(path)

    def send_error(self, code, *arguments):
        page = self._host.folder / "404.html"
        if code == 404 and page.exists():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, *arguments)

    def guess_type(self, path):
        return self._host.types.get(path.rpartition(".")[2]) or super().guess_type(path)

    def log_message(self, *arguments):
        pass
