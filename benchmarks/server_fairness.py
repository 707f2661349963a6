"""What one address can do to an ordinary table elsewhere, under the default limits.

    python -m benchmarks.server_fairness [--seconds 5] [CASE ...]

Each case gets a new server on loopback. The target in every case: a move's 95th percentile is
under 100 ms, and the process stays within `memory-mb`. It ends with status 1 if any case misses.
"""

import argparse
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psutil

from benchmarks.server_load.heavy_visitor import CASES, long_record, visit
from tests.support.client import next_command, open_table
from tests.support.server import Server
from torreon.records import MAX_STEPS
from torreon.server.options import DEFAULT_LIMITS

ORDINARY = {"X-Forwarded-For": "198.51.100.1"}
ANOTHER = {"X-Forwarded-For": "198.51.100.2"}
TARGET_SECONDS = 0.1
BUDGET_MB = DEFAULT_LIMITS["memory-mb"]
QUIET_SECONDS = 1
BETWEEN_MOVES = 0.02
BETWEEN_BOT_MOVES = 0.2


class Found(NamedTuple):
    move: float
    bot: float
    megabytes: float
    processor: float


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--seconds", type=float, default=5)
    chosen = parser.parse_args()
    if unknown := set(chosen.cases) - set(CASES):
        parser.error(f"no such case: {', '.join(unknown)}")
    print(f"load average before: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    record = long_record(MAX_STEPS)
    missed = [case for case in chosen.cases or CASES if not trial(case, record, chosen.seconds)]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


def trial(case, record, seconds):
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        bot_seconds(server)  # Starts the bot's process.
        quiet = measure(server, QUIET_SECONDS)
        pipe, visitors_end = multiprocessing.Pipe()
        arguments = (case, server.url, record, seconds, visitors_end)
        visitor = multiprocessing.Process(target=visit, args=arguments, daemon=True)
        visitor.start()
        visitors_end.close()
        try:
            pipe.recv()
            busy = measure(server, seconds)
            answers = pipe.recv()
        finally:
            visitor.kill()
            visitor.join()
        assert "Traceback" not in server.output(), server.output()
    print(
        f"{case:25} move {busy.move * 1000:5.1f} ms (quiet {quiet.move * 1000:.1f});"
        f" bot {busy.bot * 1000:4.0f} ms (quiet {quiet.bot * 1000:.0f});"
        f" {busy.megabytes:4.0f} MB; processor {busy.processor:4.0%}; got {answers}",
        flush=True,
    )
    return busy.move < TARGET_SECONDS and busy.megabytes <= BUDGET_MB


def measure(server, seconds):
    process = psutil.Process(server.process.pid)
    began, used = time.monotonic(), sum(process.cpu_times()[:2])
    until = began + seconds
    with ThreadPoolExecutor() as threads:
        moves, bots, memory = (
            threads.submit(job, server, until) for job in (move_times, bot_times, most_memory)
        )
    share = (sum(process.cpu_times()[:2]) - used) / (time.monotonic() - began)
    slow_move = sorted(moves.result())[int(len(moves.result()) * 0.95)]
    return Found(slow_move, statistics.median(bots.result()), memory.result(), share)


def move_times(server, until):
    times = []
    with open_table(server, "towers", headers=ORDINARY).socket() as socket:
        view = socket.view()
        while not times or time.monotonic() < until:
            command = "reinforce 3" if "reinforce 3" in view["moves"] else next_command(view)
            began = time.perf_counter()
            view = socket.command(command, view["version"])["view"]
            times.append(time.perf_counter() - began)
            # Past the first 500, it keeps to the limit on commands.
            time.sleep(BETWEEN_MOVES if len(times) < 500 else 1 / DEFAULT_LIMITS["commands"])
    return times


def bot_times(server, until):
    times = []
    while not times or time.monotonic() < until:
        times.append(bot_seconds(server))
        time.sleep(BETWEEN_BOT_MOVES)
    return times


def bot_seconds(server):
    """From handing a seat to `hard` until its move arrives, always in the same position."""
    seat = open_table(server, "towers", headers=ANOTHER, start="4,3,3/4,3,3 1 choose")
    with seat.socket() as socket:
        socket.view()
        began = time.perf_counter()
        socket.command("bot 1 hard", version=1)
        socket.view(lambda view: view["steps"] > 0)
        return time.perf_counter() - began


def most_memory(server, until):
    """Kills a server that goes far past its budget, before it can harm the computer."""
    process, most = psutil.Process(server.process.pid), 0
    while True:
        most = max(most, process.memory_info().rss / 1e6)
        if most > 2 * BUDGET_MB:
            server.kill()
        if time.monotonic() > until:
            return most
        time.sleep(0.05)


if __name__ == "__main__":
    main()
