"""Kills the server under load on each database, crashes PostgreSQL, and fills a disk.

    python -m benchmarks.server_failures [--kills 1000] [--minutes 30] [--small-disk FOLDER]

It stops with an error if an acknowledged step is ever lost or doubled. FOLDER must be on a file
system of its own with at most 500 MB free, such as a tmpfs: the run fills it.
"""

import argparse
import os
import shutil
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.server_load.forked_server import ForkedServer
from tests.server.ordeal import NOT_SAVED, under_load
from tests.support.postgres import Postgres

TABLES = 8
# Then come new tables in a new database: a restart replays them, and would grow ever slower.
KILLS_A_DATABASE = 20
CRASHES = 5
LARGEST_SMALL_DISK = 500_000_000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=1000, help="on each database")
    parser.add_argument("--minutes", type=float, default=30, help="the most for those kills")
    parser.add_argument("--only", choices=("sqlite", "postgres"))
    parser.add_argument("--small-disk", type=Path, metavar="FOLDER")
    chosen = parser.parse_args()
    if chosen.small_disk and shutil.disk_usage(chosen.small_disk).free > LARGEST_SMALL_DISK:
        parser.error("--small-disk has more than 500 MB free, so it may be a disk that matters")

    if chosen.only != "postgres":
        kill("SQLite", lambda: None, chosen.kills, chosen.minutes)
        if chosen.small_disk:
            with tempfile.TemporaryDirectory(dir=chosen.small_disk) as folder:
                fill_disk("SQLite", f"sqlite:///{folder}/tables.sqlite", chosen.small_disk)
    if chosen.only != "sqlite":
        with Postgres() as postgres:
            kill("PostgreSQL", postgres.new_database, chosen.kills, chosen.minutes)
            crash(postgres)
        if chosen.small_disk:
            with Postgres(chosen.small_disk) as postgres:
                fill_disk("PostgreSQL", postgres.new_database(), chosen.small_disk)


@contextmanager
def trial(database, totals):
    with (
        tempfile.TemporaryDirectory() as home,
        ForkedServer(home, database) as server,
        under_load(server, TABLES) as load,
    ):
        yield server, load
    for player in load.players:
        totals.update(player.refusals, steps=len(player.steps), unanswered=player.answers_lost)


def report(title, totals):
    steps, unanswered = totals.pop("steps"), totals.pop("unanswered")
    print(
        f"{title}: {steps} steps, none lost or doubled; {unanswered} were saved but not answered,"
        f" and refused when sent again; other refusals: {sorted(totals)}",
        flush=True,
    )


def kill(name, new_database, times, minutes):
    totals, kills, until = Counter(), 0, time.monotonic() + 60 * minutes
    while not kills or (kills < times and time.monotonic() < until):
        with trial(new_database(), totals) as (server, load):
            for _ in range(min(KILLS_A_DATABASE, max(times - kills, 1))):
                server.restart()
                kills += 1
                load.wait_for_progress()
    report(f"{name}, {kills} times kill -9", totals)


def crash(postgres):
    totals = Counter()
    with trial(postgres.new_database(), totals) as (_, load):
        for _ in range(CRASHES):
            postgres.crash()
            postgres.start()
            load.wait_for_progress()
    report(f"PostgreSQL crashed {CRASHES} times", totals)


def fill_disk(name, database, disk):
    totals = Counter()
    with (
        trial(database, totals) as (_, load),
        tempfile.TemporaryFile(dir=disk, buffering=0) as ballast,
    ):
        with suppress(OSError):
            for _ in range(LARGEST_SMALL_DISK // 4096 + 1):
                os.write(ballast.fileno(), bytes(4096))
        load.wait_until(lambda player: set(player.refusals) & set(NOT_SAVED), "refusals")
    report(f"{name} on a full disk", totals)


if __name__ == "__main__":
    main()
