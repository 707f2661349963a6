"""The solves that visitors start: one at a time, each in a background process."""

import asyncio
import json
import logging
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress
from dataclasses import dataclass, field

from torreon import api
from torreon.games import Game
from torreon.language import Message
from torreon.server.errors import RefusalError
from torreon.server.options import Options
from torreon.server.process.workers import Worker
from torreon.server.solving.limits import check_allowed
from torreon.solutions import Solution

log = logging.getLogger(__name__)

_LEVEL = "perfect"
MOST_WAITING = 4
# A solve may take this many times the longest forecast that is let in: the machine may be busy.
TIME_LIMIT_FACTOR = 10
# A solve that failed would most likely fail again, so it is not tried for this many seconds.
RETRY_SECONDS = 60


@dataclass
class Job:
    seconds_left: float
    share: float = 0.0
    running: bool = False
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class Solves:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._jobs: dict[Game, Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._failed: set[Game] = set()
        self._one_at_a_time = asyncio.Lock()
        self._readers = Worker(at_once=2, waiting=10_000)

    async def admit(self, levels: list[str | None], game: Game) -> None:
        """Starts what bots that are about to sit down need, or refuses if that cannot be had."""
        if _LEVEL in levels:
            await self.start(game)

    async def prepare(self, level: str, game: Game) -> None:
        """Waits until a bot can play."""
        if level == _LEVEL:
            await self.ready(game)

    async def start(self, game: Game) -> Solution | Job:
        """The solution, or else the job that is making it. Asking again starts nothing new."""
        if job := self._jobs.get(game):
            return job
        solution = await self._readers.in_thread(api.cached_solution, game)
        return solution or self._jobs.get(game) or self._queue(game)

    async def ready(self, game: Game) -> Solution:
        while isinstance(found := await self.start(game), Job):
            await found.ended.wait()
        return found

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _queue(self, game: Game) -> Job:
        check_allowed(game, self._options, self._jobs)
        if game in self._failed:
            raise RefusalError(Message("solver.server.failed"), 503)
        if len(self._jobs) > MOST_WAITING:
            raise RefusalError(Message("solver.server.busy"), 429)
        job = self._jobs[game] = Job(api.forecast(game).seconds)
        task = asyncio.create_task(self._run(game, job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return job

    async def _run(self, game: Game, job: Job) -> None:
        longest = TIME_LIMIT_FACTOR * self._options.limit("solve-seconds")
        try:
            async with self._one_at_a_time, asyncio.timeout(longest):
                job.running = True
                await _solve_in_process(game, job)
        except OSError as error:  # Running out of time is one too.
            log.warning("The solve of %r failed: %r", game, error)
            self._failed.add(game)
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._failed.discard, game)
        finally:
            del self._jobs[game]
            job.ended.set()


async def _solve_in_process(game: Game, job: Job) -> None:
    request = json.dumps([os.getpid(), game.name, dict(game.settings)])
    line = sys.executable, "-P", "-m", "torreon.server.solving.solve_job", request
    # In a session of its own, so that Ctrl-C reaches the server alone, which then ends it.
    process = await asyncio.create_subprocess_exec(
        *line, stdin=DEVNULL, stdout=PIPE, start_new_session=True
    )
    try:
        assert process.stdout is not None
        async for report in process.stdout:
            with suppress(ValueError, TypeError):  # A library may print too.
                job.share, job.seconds_left = json.loads(report)
        if status := await process.wait():
            raise ChildProcessError(f"exit status {status}")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
