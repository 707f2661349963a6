"""Local workers, which play compiled chunks in threads and the others in processes."""

import multiprocessing
import os
import pickle
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import ModuleType
from typing import Protocol

from torreon.lab.match import Match, Played
from torreon.language import Message, quoted
from torreon.own_bots import BotError
from torreon.processes import end_with_parent, leave_ctrl_c_to_parent
from torreon.solutions.machine import cores

# `ProcessPoolExecutor` refuses more there.
_MOST_PROCESSES_ON_WINDOWS = 61

_spawning = threading.Lock()


class Workers(Protocol):
    chunk_seconds: float

    def count(self) -> int:
        """Returns how many chunks can be played at once."""

    def submit(self, match: Match, numbers: range) -> Future[Played]: ...

    def collect(self, future: Future[Played], match: Match) -> Played:
        """Returns a finished chunk's result. A worker's failure becomes a `TorreonError`."""

    def close(self) -> None: ...


class LocalWorkers:
    chunk_seconds = 0.15

    def __init__(self, count: int | None = None) -> None:
        self._count = count or cores()
        self._threads = ThreadPoolExecutor(self._count, thread_name_prefix="lab")
        self._processes: ProcessPoolExecutor | None = None

    def count(self) -> int:
        return self._count

    def submit(self, match: Match, numbers: range) -> Future[Played]:
        if match.compiled or not _is_importable(match):
            return self._threads.submit(match.play, numbers)
        if self._processes is None:
            most = _MOST_PROCESSES_ON_WINDOWS if sys.platform == "win32" else self._count
            self._processes = ProcessPoolExecutor(
                min(self._count, most),
                multiprocessing.get_context("spawn"),
                initializer=_start_worker,
                initargs=(os.getpid(),),
            )
        try:
            with _main_hidden():
                return self._processes.submit(match.play, numbers)
        except BrokenProcessPool as error:
            raise worker_died(match) from error

    def collect(self, future: Future[Played], match: Match) -> Played:
        try:
            return future.result()
        except BrokenProcessPool as error:
            raise worker_died(match) from error

    def close(self) -> None:
        if self._processes:
            # A user's bot may never return. The pool has `kill_workers` only from Python 3.14.
            for process in list(self._processes._processes.values()):
                process.kill()
            self._processes.shutdown()
        self._threads.shutdown(cancel_futures=True)


def worker_died(match: Match) -> BotError:
    seats = ",".join(map(quoted, match.names))
    return BotError(Message("lab.error.worker_died", seats=seats, seed=match.seed))


def _is_importable(match: Match) -> bool:
    """Whether another process can import the users' bots, unlike a notebook's or a lambda."""
    try:
        pickle.dumps(match.own_players)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return all(player.module != "__main__" for player in match.own_players)


@contextmanager
def _main_hidden() -> Iterator[None]:
    """Hides the user's script from a spawned process, which would otherwise run it again."""
    with _spawning:
        main = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _start_worker(parent_id: int) -> None:
    leave_ctrl_c_to_parent()
    # What a bot prints must not get into the results.
    sys.stdout = sys.stderr
    end_with_parent(parent_id)
