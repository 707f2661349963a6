"""A real PostgreSQL server in a temporary folder, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def programs():
    """The folder of PostgreSQL's programs, or None. Debian keeps them off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    return max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Postgres:
    def __init__(self, parent=None):
        # Not under pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="torreon-postgres-", dir=parent))
        self._data = self._folder / "data"
        self._port = free_port()
        self._names = (f"torreon_{number}" for number in count())
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "torreon", "--no-locale", "-E", "UTF8"
        )
        return self.start()

    def __exit__(self, *error):
        self.crash(check=False)
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self._port} -k ''"
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", settings)
        return self

    def crash(self, check=True):
        """Stops without a checkpoint, so that the next start has to recover from its log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate", check=check)

    def new_database(self):
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://torreon@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments, check=True):
        command = [programs() / program, "-D", self._data, *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0 or not check, done.stderr.decode()
