"""A real `torreon serve` process on a free loopback port, with a home folder of its own."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

PATIENCE = 60


def wait_for(condition, what="the condition"):
    """Polls until `condition()` is truthy, and returns that value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Server:
    """Use as `with Server(tmp_path) as server`. `url` has no final slash, and survives restarts."""

    def __init__(self, home, *arguments, env=None, launcher=()):
        self.home = Path(home)
        self.port = 0
        self.url = ""
        self.process = None
        self._command = [*launcher, sys.executable, "-m", "torreon", "serve", "--no-open"]
        self._command += map(str, arguments)
        self._env = {**os.environ, "TORREON_HOME": str(home), "LANGUAGE": "en", **(env or {})}
        self._log = self.home / f"server-{id(self):x}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.home.mkdir(parents=True, exist_ok=True)
        with self._log.open("ab") as log:
            earlier = len(self.output())
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._env,
            )
        try:
            address = wait_for(lambda: self._announced(earlier), "the server to start")
        except BaseException:
            self.kill()
            raise
        self.url, self.port = address[1], int(address[2])
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Asks the server to shut down, and returns its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def restart(self):
        self.kill()
        return self.start()

    def output(self):
        """All that the server has printed or logged, over all its starts."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def _announced(self, earlier):
        assert self.process.poll() is None, f"the server ended:\n{self.output()}"
        return re.search(r"(http://127\.0\.0\.1:(\d+))/", self.output()[earlier:])
