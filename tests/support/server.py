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

    # The tests switch this on, and benchmarks leave it off. An `env` or a `launcher` overrides it.
    may_fork = False

    def __init__(self, home, *arguments, env=None, launcher=()):
        self.home = Path(home)
        self.port = 0
        self.url = ""
        self.process = None
        self._forks = self.may_fork and not (env or launcher)
        self._program = [*launcher, sys.executable, "-m", "torreon"]
        self._arguments = ["serve", "--no-open", *map(str, arguments)]
        self._env = {**os.environ, "TORREON_HOME": str(home), "LANGUAGE": "en", **(env or {})}
        self._log = self.home / f"server-{id(self):x}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.home.mkdir(parents=True, exist_ok=True)
        self._log.touch()
        earlier = len(self.output())
        self.process = self._launch([*self._arguments, "--port", str(self.port)])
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

    def _launch(self, arguments):
        if self._forks:
            from tests.support.forking import Fork

            return Fork(arguments, self._env, self._log)
        with self._log.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return subprocess.Popen([*self._program, *arguments], env=self._env, **streams)

    def _announced(self, earlier):
        assert self.process.poll() is None, f"the server ended:\n{self.output()}"
        return re.search(r"(http://127\.0\.0\.1:(\d+))/", self.output()[earlier:])
