"""A server that restarts in a fraction of a second, as a fork of a process that has imported it."""

import multiprocessing
import os
import socket
from pathlib import Path

from tests.support.server import PATIENCE
from torreon.server.options import Options
from torreon.server.process.running import run
from torreon.server.routes import routers

routers()
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, "torreon.server.process.running", "uvloop"])


class ForkedServer:
    """The port stays open between its lives, so players wait there in place of polling."""

    def __init__(self, home, database):
        self._home, self._database = home, database
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        self._start()
        return self

    def __exit__(self, *error):
        self._kill()
        self._listener.close()

    def restart(self):
        self._kill()
        self._start()

    def _start(self):
        ready, saying = _forks.Pipe(duplex=False)
        arguments = (self._listener, self._home, self._database, saying)
        self._process = _forks.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        with ready, saying:
            assert ready.poll(PATIENCE), Path(self._home, "server.log").read_text()

    def _kill(self):
        self._process.kill()
        self._process.join()


def _serve(listener, home, database, saying):
    os.environ["TORREON_HOME"] = home
    with Path(home, "server.log").open("ab") as log:
        os.dup2(log.fileno(), 2)
    run(listener, database, Options(), lambda: saying.send(True))
