"""WebKit and Firefox, each able to open a page, evaluate an expression and take a picture."""

import json
import os
import re
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

import httpx
from PIL import Image
from websockets.sync.client import connect

from tests.platforms.elsewhere.tools import program
from tests.support.server import PATIENCE, wait_for
from tests.web.site_visitor import PYTHON_STARTS_WITHIN_MS

_SCREEN = (1280, 1024)
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 500)))"
# No updates, reports or look-ups: the pages are on loopback.
_FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


@contextmanager
def _running(command, folder, **environment):
    """Gives the program's log. Its children end with it."""
    log = folder / "browser.log"
    with log.open("wb") as file:
        process = subprocess.Popen(
            command,
            stdout=file,
            stderr=file,
            env={**os.environ, "HOME": str(folder), **environment},
            start_new_session=True,
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class WebKit:
    """Speaks WebDriver. MiniBrowser makes no requests of its own."""

    @classmethod
    @contextmanager
    def started(cls, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        screen = f"-screen 0 {_SCREEN[0]}x{_SCREEN[1]}x24 -fbdir {folder}"
        driver = (program("WebKitWebDriver"), f"--port={port}")
        command = [program("xvfb-run"), "-a", "-s", screen, *driver]
        options = {"base_url": f"http://127.0.0.1:{port}", "timeout": 3 * PATIENCE}
        with (
            _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1"),
            httpx.Client(**options, trust_env=False) as client,
        ):
            yield cls(client, folder / "Xvfb_screen0")

    def __init__(self, client, screen):
        self._client = client
        self._screen = screen
        wait_for(self._answers, "WebKitWebDriver")
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        wanted = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        wanted["timeouts"] = {"script": PYTHON_STARTS_WITHIN_MS}
        session = self._call("POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        self._session = f"/session/{session['sessionId']}"

    def open(self, url):
        self._call("POST", f"{self._session}/url", {"url": url})

    def evaluate(self, expression):
        script = {"script": f"return ({expression})", "args": []}
        return self._call("POST", f"{self._session}/execute/sync", script)

    def picture(self):
        """Of the whole screen, since the driver's own screenshot sometimes never answers."""
        self.evaluate(_PAINTED)
        pixels = self._screen.read_bytes()[-4 * _SCREEN[0] * _SCREEN[1] :]
        png = BytesIO()
        Image.frombytes("RGB", _SCREEN, pixels, "raw", "BGRX").save(png, "PNG")
        return png.getvalue()

    def _answers(self):
        with suppress(httpx.TransportError):
            return self._client.get("/status").is_success

    def _call(self, method, path, body=None):
        response = self._client.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]


class Firefox:
    """Speaks WebDriver BiDi."""

    @classmethod
    @contextmanager
    def started(cls, folder):
        lines = [f"user_pref({json.dumps([*pair])[1:-1]});" for pair in _FIREFOX_SETTINGS.items()]
        (folder / "user.js").write_text("\n".join(lines))
        command = [program("firefox-esr"), "--headless", "--no-remote", "--profile", folder]
        with _running([*command, "--remote-debugging-port", "0"], folder) as log:
            address = wait_for(lambda: re.search(r"ws://\S+", log.read_text()), "Firefox")
            with connect(f"{address[0]}/session", proxy=None, max_size=None) as link:
                yield cls(link)

    def __init__(self, link):
        self._link = link
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._tab}
        done = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert done["type"] == "success", done
        return done["result"].get("value")

    def picture(self):
        return b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _call(self, method, **params):
        self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._link.recv(3 * PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]
