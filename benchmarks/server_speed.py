"""Moves a second beside boardgame.io, and latency and memory at 1,000 open tables.

    python -m benchmarks.server_speed [--only race|crowd] [--postgres] [--seconds 10]

The target: at least 0.9 times the moves of boardgame.io as it comes, with every move on disk. It
ends with status 1 on a miss.

It needs Node, and installs boardgame.io from npm into a temporary folder. All is on loopback.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.support.postgres import Postgres
from tests.support.server import Server

SCRIPTS = Path(__file__).with_name("server_load")
PACKAGES = ("boardgame.io@0.50.2", "socket.io-client@4", "ws@8")
TARGET_RATIO = 0.9
USUAL = ("boardgame.io", "boardgame_client")
LEAN = ("boardgame.io, lean", "boardgame_sockets")


class Entrant(NamedTuple):
    title: str
    client: str
    url: str
    process: psutil.Process

    def busy_seconds(self):
        times = self.process.cpu_times()
        return times.user + times.system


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
        met = chosen.only == "crowd" or race(Server(f"{folder}/race", *options), chosen.seconds)
        if chosen.only != "race":
            crowd(Server(f"{folder}/crowd", *options), 3 * chosen.seconds)
    sys.exit(0 if met else f"Missed the target of {TARGET_RATIO} times boardgame.io")


def race(server, seconds):
    print("100 two-player matches, each moving as fast as it can")
    print(f"  target: {TARGET_RATIO} times the rate of boardgame.io")
    with server, boardgame_io(lean=False) as usual, boardgame_io(lean=True) as lean:
        load = {"matches": 100, "pause": 0, "rounds": seconds, "seconds": 1}
        ours, *others = measure([torreon(server), usual, lean], load)
    for peer, theirs in zip((usual, lean), others, strict=True):
        rate, p95 = (ours[figure] / theirs[figure] for figure in ("rate", "p95"))
        print(f"  against {peer.title}: {rate:.2f} times the rate, {p95:.2f} times the 95th")
    return ours["rate"] >= TARGET_RATIO * others[0]["rate"]


def crowd(server, seconds):
    print("1,000 tables, each moving every 3 s (targets: 95th percentile 50 ms, 500 MB)")
    with server:
        measure([torreon(server)], {"matches": 1000, "pause": 3, "rounds": 1, "seconds": seconds})


def torreon(server):
    return Entrant("Torreón", "torreon", server.url, psutil.Process(server.process.pid))


@contextmanager
def boardgame_io(lean):
    """As it comes, with its own client; or lean: without undo, and played over bare sockets."""
    names = LEAN if lean else USUAL
    command = ["node", SCRIPTS / "boardgame_server.cjs"]
    environment = {**os.environ, "LEAN": str(int(lean))}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            url = next(line.strip() for line in process.stdout if line.startswith("http"))
            yield Entrant(*names, url, psutil.Process(process.pid))
        finally:
            process.kill()


def measure(entrants, load):
    servers = [{"client": entrant.client, "url": entrant.url} for entrant in entrants]
    command = ["node", SCRIPTS / "load.cjs", json.dumps({"servers": servers, **load})]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as playing:
        playing.stdout.readline()  # Warm.
        before = [entrant.busy_seconds() for entrant in entrants]
        results = json.loads(playing.stdout.readline())
        busy = [each.busy_seconds() - then for each, then in zip(entrants, before, strict=True)]
    for entrant, found, seconds in zip(entrants, results, busy, strict=True):
        print(
            f"  {entrant.title:18} {found['rate']:5.0f} moves/s, median {found['median']:.1f} ms, "
            f"95th {found['p95']:.1f} ms, 99th {found['p99']:.1f} ms, "
            f"{entrant.process.memory_info().rss / 1e6:.0f} MB, "
            f"{seconds / found['moves'] * 1e6:.0f} µs of processor a move"
        )
    return results


if __name__ == "__main__":
    main()
