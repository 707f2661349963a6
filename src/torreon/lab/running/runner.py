"""Keeps workers busy with chunks of matches. Only a few chunks exist at a time."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from torreon.lab.measuring.tally import Tally
from torreon.lab.planning.match import Match, Played
from torreon.lab.running.workers import Workers

Key = TypeVar("Key")

# Is told of games just played, and at least every `_TICK` of none. It may raise to stop the run.
Listener = Callable[[Match | None, int], None]

_TICK = 0.2
_CHUNKS_A_WORKER = 2
_FIRST_COMPILED_CHUNK = 64
_LARGEST_CHUNK = 20_000
_FASTEST_GROWTH = 16


@dataclass
class _Running(Generic[Key]):
    key: Key
    match: Match
    chunk: int
    handed_out: int = 0
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0.0

    def next_chunk(self) -> range:
        first = self.handed_out + 1
        self.handed_out = min(self.handed_out + self.chunk, self.match.games)
        return range(first, self.handed_out + 1)

    def add(self, played: Played, wanted_seconds: float) -> None:
        """Games differ a millionfold in cost, so chunks are sized by the time that they take."""
        self.tally.add(played.tally)
        self.seconds += played.seconds
        games = self.tally.games
        fitting = int(wanted_seconds * games / max(self.seconds, 1e-6))
        self.chunk = max(1, min(fitting, games * _FASTEST_GROWTH, _LARGEST_CHUNK))


def run(
    matches: Iterable[tuple[Key, Match]], workers: Workers, listener: Listener
) -> Iterator[tuple[Key, Played]]:
    """Yields each match's key and totals as it ends, which is roughly in the order given."""
    chunks = _chunks(matches)
    pending: dict[Future[Played], tuple[_Running[Key], range]] = {}
    while True:
        most_pending = _CHUNKS_A_WORKER * workers.count()
        while len(pending) < most_pending and (chunk := next(chunks, None)):
            running, numbers = chunk
            pending[workers.submit(running.match, numbers)] = chunk
        if not pending:
            return
        done, _ = wait(pending, timeout=_TICK, return_when=FIRST_COMPLETED)
        listener(None, 0)
        for future in [future for future in pending if future in done]:
            running, numbers = pending.pop(future)
            running.add(workers.collect(future, running.match), workers.chunk_seconds)
            listener(running.match, len(numbers))
            if running.tally.games == running.match.games:
                yield running.key, Played(running.tally, running.seconds)


def _chunks(matches: Iterable[tuple[Key, Match]]) -> Iterator[tuple[_Running[Key], range]]:
    for key, match in matches:
        running = _Running(key, match, _FIRST_COMPILED_CHUNK if match.compiled else 1)
        while running.handed_out < match.games:
            yield running, running.next_chunk()
