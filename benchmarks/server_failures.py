"""Kills the server under load on each database, crashes PostgreSQL, and fills a disk.

    python -m benchmarks.server_failures [--kills 50] [--small-disk FOLDER]

It stops with an error if an acknowledged step is ever lost or doubled. FOLDER must be on a file
system of its own with at most 500 MB free, such as a tmpfs: the run fills it.
"""

import argparse
import os
import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.server.ordeal import NOT_SAVED, under_load
from tests.support.postgres import Postgres
from tests.support.server import Server

TABLES = 20
CRASHES = 5
LARGEST_SMALL_DISK = 500_000_000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--only", choices=("sqlite", "postgres"))
    parser.add_argument("--small-disk", type=Path, metavar="FOLDER")
    chosen = parser.parse_args()
    if chosen.small_disk and shutil.disk_usage(chosen.small_disk).free > LARGEST_SMALL_DISK:
        parser.error("--small-disk has more than 500 MB free, so it may be a disk that matters")

    if chosen.only != "postgres":
        kill("SQLite", [], chosen.kills)
        if chosen.small_disk:
            with tempfile.TemporaryDirectory(dir=chosen.small_disk) as folder:
                fill_disk("SQLite", f"sqlite:///{folder}/tables.sqlite", chosen.small_disk)
    if chosen.only != "sqlite":
        with Postgres() as postgres:
            kill("PostgreSQL", ["--database", postgres.new_database()], chosen.kills)
            crash(postgres)
        if chosen.small_disk:
            with Postgres(chosen.small_disk) as postgres:
                fill_disk("PostgreSQL", postgres.new_database(), chosen.small_disk)


@contextmanager
def trial(title, options):
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home, *options) as server,
        under_load(server, TABLES) as load,
    ):
        yield server, load
    steps = sum(len(player.steps) for player in load.players)
    unanswered = sum(player.answers_lost for player in load.players)
    refusals = sorted({status for player in load.players for status in player.refusals})
    print(
        f"{title}: {steps} steps, none lost or doubled; {unanswered} were saved but not answered,"
        f" and refused when sent again; other refusals: {refusals}",
        flush=True,
    )


def kill(name, options, times):
    with trial(f"{name}, {times} times kill -9", options) as (server, load):
        for _ in range(times):
            server.restart()
            load.wait_for_progress()


def crash(postgres):
    options = ["--database", postgres.new_database()]
    with trial(f"PostgreSQL crashed {CRASHES} times", options) as (_, load):
        for _ in range(CRASHES):
            postgres.crash()
            postgres.start()
            load.wait_for_progress()


def fill_disk(name, database, disk):
    with (
        trial(f"{name} on a full disk", ["--database", database]) as (_, load),
        tempfile.TemporaryFile(dir=disk, buffering=0) as ballast,
    ):
        with suppress(OSError):
            for _ in range(LARGEST_SMALL_DISK // 4096 + 1):
                os.write(ballast.fileno(), bytes(4096))
        load.wait_until(lambda player: set(player.refusals) & set(NOT_SAVED), "refusals")


if __name__ == "__main__":
    main()
