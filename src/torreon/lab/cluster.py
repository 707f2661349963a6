"""Workers on a Dask cluster. Dask plays a chunk again if its worker dies."""

import logging
import pickle
import sys
from concurrent.futures import CancelledError, Future
from contextlib import ExitStack
from typing import Any

import cloudpickle
import distributed

from torreon.errors import TorreonError
from torreon.installation import code_digest
from torreon.lab.match import Match, Played
from torreon.lab.workers import worker_died
from torreon.language import Message, quoted
from torreon.own_bots import describe

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60


class ClusterWorkers:
    chunk_seconds = 1.0

    def __init__(self, address: str) -> None:
        self._address = quoted(address)
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise self._error("unreachable") from error
        try:
            self._client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError as error:
            self._client.close()
            raise self._error("empty") from error
        self._executor = self._client.get_executor(pure=False)

    def count(self) -> int:
        # Asked each time, since workers come and go.
        try:
            return max(1, sum(self._client.nthreads().values()))
        except (OSError, distributed.client.ClosedClientError) as error:
            raise self._error("lost") from error

    def submit(self, match: Match, numbers: range) -> Future[Played]:
        try:
            future: Future[Played] = self._executor.submit(
                _play_pickled, code_digest(), _pickled(match), numbers
            )
        except (OSError, distributed.client.ClosedClientError) as error:
            raise self._error("lost") from error
        return future

    def collect(self, future: Future[Played], match: Match) -> Played:
        try:
            return future.result()
        except distributed.KilledWorker as error:
            raise worker_died(match) from error
        except (CancelledError, OSError) as error:
            raise self._error("lost") from error
        except ImportError as error:
            raise self._error("lacks", reason=describe(error)) from error

    def close(self) -> None:
        # A client that has lost its scheduler logs a long traceback as it gives up.
        log = logging.getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        try:
            self._client.close()
        finally:
            log.disabled = was_disabled

    def _error(self, kind: str, **details: str) -> TorreonError:
        return TorreonError(Message(f"lab.error.cluster.{kind}", address=self._address, **details))


def _pickled(match: Match) -> bytes:
    """Sends users' bots with their code, so that workers need no copy of the file."""
    names = {player.module for player in match.own_players}
    with ExitStack() as registered:
        for name in names & sys.modules.keys() - cloudpickle.list_registry_pickle_by_value():
            if name.partition(".")[0] != "torreon":
                cloudpickle.register_pickle_by_value(sys.modules[name])
                registered.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        try:
            return bytes(cloudpickle.dumps(match))
        except (TypeError, pickle.PicklingError):
            pass  # It holds something like a lock or a file, so workers must import it.
    return bytes(cloudpickle.dumps(match))


def _play_pickled(wanted_digest: str, pickled: bytes, numbers: range) -> Played:
    if code_digest() != wanted_digest:
        raise TorreonError(Message("lab.error.cluster.other_code"))
    match: Match = pickle.loads(pickled)
    return match.play(numbers)
