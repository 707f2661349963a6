"""Cuts matches into chunks of games, and adds up the results as they come in."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import NamedTuple

from torreon.lab.match import Match, Played
from torreon.lab.tally import Tally
from torreon.lab.workers import Workers
from torreon.progress import Progress

_SECONDS_BETWEEN_PROGRESS = 0.2
_CHUNKS_A_WORKER = 2
_FIRST_COMPILED_CHUNK = 64
_LARGEST_CHUNK = 20_000
_FASTEST_GROWTH = 16
# A game costs roughly this many times more in Python. The figure only keeps the progress even.
_PYTHON_COST = 1000


class Chunk(NamedTuple):
    match: Match
    numbers: range


@dataclass
class Totals:
    """How far one match has come."""

    handed_out: int = 0
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0.0


class Schedule:
    """Hands out the matches one after another or, with `interleaved`, all at the same rate.

    Interleaved matches can be stopped at any time, and each has some games to show.
    """

    def __init__(
        self, matches: Iterable[Match], chunk_seconds: float, interleaved: bool = False
    ) -> None:
        self.totals = {match: Totals() for match in matches}
        self._waiting = deque(self.totals)
        self._chunk_seconds = chunk_seconds
        self._interleaved = interleaved

    def next_chunk(self) -> Chunk | None:
        if not self._waiting:
            return None
        match = (
            min(self._waiting, key=self.share_handed_out) if self._interleaved else self._waiting[0]
        )
        totals = self.totals[match]
        first = totals.handed_out + 1
        totals.handed_out = min(totals.handed_out + self._chunk_size(match), match.games)
        if totals.handed_out == match.games:
            self._waiting.remove(match)
        return Chunk(match, range(first, totals.handed_out + 1))

    def add(self, match: Match, played: Played) -> None:
        totals = self.totals[match]
        totals.tally.add(played.tally)
        totals.seconds += played.seconds

    def share_handed_out(self, match: Match) -> float:
        return self.totals[match].handed_out / match.games

    def run(self, workers: Workers, progress: Progress) -> Iterator[Match]:
        """Keeps the workers busy, and yields each match as it ends. `progress` may raise."""
        pending: dict[Future[Played], Chunk] = {}
        work, done = sum(_work(match, match.games) for match in self.totals), 0
        while True:
            most_pending = _CHUNKS_A_WORKER * workers.count()
            while len(pending) < most_pending and (chunk := self.next_chunk()):
                pending[workers.submit(*chunk)] = chunk
            if not pending:
                return
            ended, _ = wait(pending, _SECONDS_BETWEEN_PROGRESS, FIRST_COMPLETED)
            progress(done / work)
            for future in [future for future in pending if future in ended]:
                match, numbers = pending.pop(future)
                self.add(match, workers.collect(future, match))
                done += _work(match, len(numbers))
                progress(done / work)
                if self.totals[match].tally.games == match.games:
                    yield match

    def _chunk_size(self, match: Match) -> int:
        """Sizes a chunk by the time that its games take, which differs a millionfold by match."""
        totals = self.totals[match]
        size = _FIRST_COMPILED_CHUNK if match.compiled else 1
        if games := totals.tally.games:
            fitting = int(self._chunk_seconds * games / max(totals.seconds, 1e-6))
            size = max(1, min(fitting, games * _FASTEST_GROWTH, _LARGEST_CHUNK))
        # A match that is stopped early must have had each player in each seat equally often.
        return size + -size % match.game.players if match.rotated else size


def _work(match: Match, games: int) -> int:
    return games if match.compiled else games * _PYTHON_COST
