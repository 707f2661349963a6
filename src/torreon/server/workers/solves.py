"""The solves that visitors start: a quick and a long one at a time, in background processes.

A game with a designer's house rules is never solved. It is learnt instead, in the same queue.
"""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from torreon import api, learning
from torreon.engine import Game
from torreon.errors import HouseRuleError, SolveError, TorreonError
from torreon.language import Message
from torreon.language.numbers import count_text
from torreon.server.errors import RefusalError
from torreon.server.limits.accounts import current
from torreon.server.limits.fair_queue import FairQueue
from torreon.server.options import MB, Options
from torreon.server.workers.pool import Worker
from torreon.server.workers.processes import ProcessPool
from torreon.solutions import Forecast
from torreon.solutions.file import SUFFIX, make_room
from torreon.solutions.machine import OVERHEAD, refuse
from torreon.solving import solution_path

log = logging.getLogger(__name__)

# An address may have this many solves. Presets are few, so they are never refused.
MOST_JOBS = 5
# Solves that are forecast to take no longer than this do not wait for the others.
_QUICK_SECONDS = 5
_UNLIMITED = 10_000
# A solve may take this many times the longest forecast that is let in: the machine may be busy.
TIME_LIMIT_FACTOR = 10
# A solve that failed would most likely fail again, so it is not tried for this many seconds.
RETRY_SECONDS = 60


class Solved(NamedTuple):
    exact: bool
    first_seat_bounds: tuple[float, float]


@dataclass
class Job:
    seconds_left: float
    asked_by: str
    share: float = 0.0
    running: bool = False
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    def note_progress(self, share: float, seconds_left: float) -> None:
        self.share, self.seconds_left = share, seconds_left


class Solves:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._jobs: dict[Game, Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._failed: dict[Game, tuple[Message, int]] = {}
        self._learnt: set[Game] = set()
        self._lanes = {quick: FairQueue(1, _UNLIMITED) for quick in (True, False)}
        # A solver ends with its job, which gives its memory back.
        self._solvers = ProcessPool("solver", grace=0, idle_seconds=0)
        self._readers = Worker(at_once=2, waiting=_UNLIMITED)
        self._checked: dict[Game, tuple[Hashable, Solved | None]] = {}

    async def admit(self, levels: list[str | None], game: Game) -> None:
        """Starts what bots that are about to sit down need, or refuses if that cannot be had."""
        if "perfect" in levels:
            await self.start(game)
        if "hard" in levels:
            await self.learn(game)

    async def prepare(self, level: str, game: Game) -> None:
        """Waits until a bot can play."""
        if level == "perfect":
            await self.ready(game)
        while level == "hard" and (job := await self.learn(game)):
            await job.ended.wait()

    async def learn(self, game: Game) -> Job | None:
        """The job that is learning the game's house rules, or None once `hard` can play."""
        if not learning.needs_learning(game) or game in self._learnt:
            return None
        if game not in self._jobs and await self._readers.in_process(learning.recall, game):
            self._learnt.add(game)
            return None
        if game not in self._jobs:
            _check_may_learn(game, self._options)
        return self._jobs.get(game) or self._queue(game, learning.SECONDS)

    async def start(self, game: Game) -> Solved | Job:
        """The solution, or else the job that is making it. Asking again starts nothing new."""
        if not game.house and (job := self._jobs.get(game)):
            return job
        if solution := await self._solved(game):
            return solution
        if game.house or game not in self._jobs:
            check_allowed(game, self._options, self._jobs)
        return self._jobs.get(game) or self._queue(game, api.forecast(game).seconds)

    async def would_start(self, game: Game) -> Forecast | None:
        """Says what a solve would take, or refuses it. None means that it is done or under way."""
        if not game.house and (game in self._jobs or await self._solved(game)):
            return None
        check_allowed(game, self._options, self._jobs)
        return api.forecast(game)

    async def ready(self, game: Game) -> Solved:
        while isinstance(found := await self.start(game), Job):
            await found.ended.wait()
        return found

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _solved(self, game: Game) -> Solved | None:
        """Checking a file brings all of it into memory, so another process does that."""
        try:
            status = solution_path(game).stat()
        except OSError:
            return None
        stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        if game not in self._checked or self._checked[game][0] != stamp:
            self._checked[game] = stamp, await self._readers.in_process(_read_solution, game)
        return self._checked[game][1]

    def _queue(self, game: Game, seconds: float) -> Job:
        if game in self._failed:
            raise RefusalError(*self._failed[game])
        address = current.get().address
        own = sum(job.asked_by == address for job in self._jobs.values())
        if own >= MOST_JOBS and game.preset() is None:
            raise RefusalError(Message("solver.server.busy"), 429)
        job = self._jobs[game] = Job(seconds, address)
        task = asyncio.create_task(self._run(game, job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return job

    async def _run(self, game: Game, job: Job) -> None:
        longest = TIME_LIMIT_FACTOR * max(self._options.limit("solve-seconds"), job.seconds_left)
        lane = self._lanes[job.seconds_left <= _QUICK_SECONDS]
        try:
            async with lane.place(), asyncio.timeout(longest):
                job.running = True
                work = _learn if game.house else _solve
                await self._solvers.run(work, game, on_progress=job.note_progress)
            if game.house:
                self._learnt.add(game)
        except (OSError, RuntimeError, TorreonError) as error:  # A timeout is an `OSError`.
            log.warning("The solve of %r failed: %r", game, error)
            # The page takes 503 for an outage and keeps trying, which mends no rule.
            own_fault = (error.message, 422) if isinstance(error, HouseRuleError) else None
            failed = Message("house.learning.failed" if game.house else "solver.server.failed")
            self._failed[game] = own_fault or (failed, 503)
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._failed.pop, game)
        finally:
            del self._jobs[game]
            job.ended.set()


def _solve(game: Game, report: Callable[[float, float], None]) -> None:
    api.solve(game, report)  # The solution stays on disk, and is not sent back.


def _learn(game: Game, report: Callable[[float, float], None]) -> None:
    # The other workers get the result from the cache. Without it, each would learn it again.
    make_room(solution_path(game), 0)
    learning.learn(game, lambda share: report(share, (1 - share) * learning.SECONDS))


def _check_may_learn(game: Game, options: Options) -> None:
    learning.check_can_learn()
    if (
        options.limit("solve-mb") * MB <= OVERHEAD
        or options.limit("solve-seconds") < learning.SECONDS
    ):
        raise SolveError(Message("house.learning.off"))
    if _cached_bytes(game) >= options.limit("solutions-mb") * MB:
        raise SolveError(Message("solver.server.full"))


def _read_solution(game: Game) -> Solved | None:
    solution = api.cached_solution(game)
    return None if solution is None else Solved(solution.exact, solution.first_seat_bounds)


def check_allowed(game: Game, options: Options, under_way: Iterable[Game]) -> None:
    """Refuses a solve past the limits for visitors. The operator can use `torreon solve`."""
    expected = api.forecast(game)
    refuse(expected.refusal)
    if options.limit("solve-mb") * MB <= OVERHEAD:
        raise SolveError(Message("solver.server.off"))
    needs = {"solve-mb": expected.memory / MB, "solve-seconds": expected.seconds}
    # At home, only a limit that the operator has set keeps a preset from being solved.
    binding = needs if options.public or game.preset() is None else needs.keys() & options.limits
    if any(needs[name] > options.limit(name) for name in binding):
        positions = count_text(expected.positions)
        raise SolveError(Message("solver.server.too_large", positions=positions))
    # Presets are few, and nobody should be able to crowd them out.
    promised = expected.disk + sum(api.forecast(other).disk for other in under_way)
    free = options.limit("solutions-mb") * MB - _cached_bytes(game)
    if game.preset() is None and promised > free:
        raise SolveError(Message("solver.server.full"))


def _cached_bytes(game: Game) -> int:
    total = 0
    folder = solution_path(game).parent
    for file in (*folder.glob(f"*{SUFFIX}"), *folder.glob(f"*{learning.SUFFIX}")):
        with suppress(OSError):
            total += file.stat().st_size
    return total
