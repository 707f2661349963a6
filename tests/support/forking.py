"""Runs `torreon` in a fork of a process that has imported the server, which saves a second."""

import multiprocessing
import os
import subprocess
import sys

from torreon.cli import main
from torreon.server.routes import routers

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    [__name__, "torreon.server.process.running", "torreon.cli.dispatch", "uvloop"]
)
routers()


class Fork(_forks.Process):
    """Offers the methods of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments, env, log):
        super().__init__(daemon=True)
        self._arguments, self._env, self._log = arguments, env, log
        self.start()

    def run(self):
        os.environ.clear()
        os.environ.update(self._env)
        with self._log.open("ab") as log:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
        sys.exit(main(self._arguments))

    def poll(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            raise subprocess.TimeoutExpired(self._arguments, timeout)
        return self.exitcode
