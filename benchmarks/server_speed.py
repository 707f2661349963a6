"""Moves a second beside boardgame.io, and latency and memory at 1,000 open tables.

    python -m benchmarks.server_speed [--only race|crowd] [--postgres] [--seconds 10]

It needs Node, and installs boardgame.io from npm into a temporary folder. All is on loopback.
"""

import argparse
import json
import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from tests.support.postgres import Postgres
from tests.support.server import Server

SCRIPTS = Path(__file__).with_name("server_load")
PACKAGES = ("boardgame.io@0.50.2", "socket.io-client@4", "ws@8")
RACE = {"matches": 100, "pause": 0, "warmUp": 3}
CROWD = {"matches": 1000, "pause": 3, "warmUp": 3}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("race", "crowd"))
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--seconds", type=int, default=10)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, *PACKAGES]
        subprocess.run(install, check=True, timeout=300)
        os.environ["NODE_PATH"] = f"{folder}/node_modules"
        os.environ["NODE_ENV"] = "production"
        options = []
        if chosen.postgres:
            options = ["--database", stack.enter_context(Postgres()).new_database()]
        print(f"load average before: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        if chosen.only != "crowd":
            race(Server(f"{folder}/race", *options), chosen.seconds)
        if chosen.only != "race":
            crowd(Server(f"{folder}/crowd", *options), 3 * chosen.seconds)


def race(server, seconds):
    print("100 two-player matches, each moving as fast as it can")
    with server:
        ours = measure("torreon", server.url, server.process.pid, seconds, RACE)
    for client, lean in (("boardgame_client", "0"), ("boardgame_sockets", "1")):
        with boardgame_io(lean) as (url, pid):
            theirs = measure(client, url, pid, seconds, RACE)
        rate, p95 = (ours[figure] / theirs[figure] for figure in ("rate", "p95"))
        print(
            f"    Torreón has {rate:.2f} times that rate, and {p95:.2f} times that 95th percentile"
        )


def crowd(server, seconds):
    print("1,000 tables, each moving every 3 s (targets: 95th percentile 50 ms, 500 MB)")
    with server:
        measure("torreon", server.url, server.process.pid, seconds, CROWD)


@contextmanager
def boardgame_io(lean):
    command = ["node", SCRIPTS / "boardgame_server.cjs"]
    environment = {**os.environ, "LEAN": lean}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield (
                next(line for line in process.stdout if line.startswith("http")).strip(),
                process.pid,
            )
        finally:
            process.kill()


def measure(client, url, pid, seconds, load):
    server = psutil.Process(pid)
    busy_before = sum(server.cpu_times()[:2])
    settings = json.dumps({"client": client, "url": url, "seconds": seconds, **load})
    command = ["node", SCRIPTS / "load.cjs", settings]
    found = json.loads(subprocess.check_output(command, timeout=seconds + 120))
    busy = sum(server.cpu_times()[:2]) - busy_before
    print(
        f"  {client:17} {found['rate']:6.0f} moves/s, median {found['median']:.1f} ms, "
        f"95th {found['p95']:.1f} ms, 99th {found['p99']:.1f} ms, "
        f"{server.memory_info().rss / 1e6:.0f} MB, {busy:.1f} s of processor"
    )
    return found


if __name__ == "__main__":
    main()
