"""Small jobs that fall due many at a time, and are done in slices at one address's cost."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterator

from torreon.server.costs import meter
from torreon.server.costs.account import Account

log = logging.getLogger(__name__)

_jobs: dict[Account, deque[Callable[[], None]]] = {}
_tasks: set[asyncio.Task[None]] = set()


def put_off(account: Account, job: Callable[[], None]) -> None:
    if account not in _jobs:
        _jobs[account] = deque()
        task = meter.start(account, _work_off(account))
        _tasks.add(task)
        task.add_done_callback(_tasks.discard)
    _jobs[account].append(job)


async def _work_off(account: Account) -> None:
    try:
        await account.turn()
        await meter.in_slices(_done_in_turn(_jobs[account]))
    finally:
        del _jobs[account]


def _done_in_turn(jobs: deque[Callable[[], None]]) -> Iterator[None]:
    while jobs:
        try:
            jobs.popleft()()
        except Exception:  # The jobs behind it may be of other tables.
            log.exception("A job that was put off has failed")
        yield
