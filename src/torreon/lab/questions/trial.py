"""A visitor's studies of a variant, within a budget of time.

It is played in short slices, between which a server can report progress and serve other visitors.
Every match advances at the same rate, so a test that is cut short still answers every question.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from torreon.engine import Game
from torreon.lab.measuring.study import Study
from torreon.lab.measuring.tally import Tally
from torreon.lab.planning.cell import Cell
from torreon.lab.planning.match import Match
from torreon.lab.planning.plan import MAIN, Plan

_SLICE_SECONDS = 0.25
_FIRST_SLICE_GAMES = 20
_FASTEST_GROWTH = 8


def beside_standard(plan: Plan, game: Game) -> list[dict[str, Match]]:
    """The variant's matches and then, unless they are the same, the standard or plain game's."""
    yardstick = game.plain() if game.house else type(game)({})
    return [plan.matches(each) for each in dict.fromkeys((game, yardstick))]


class Trial:
    def __init__(self, plan: Plan, studied: Sequence[dict[str, Match]], budget: float) -> None:
        """`studied` has each study's matches by role. `budget` is in seconds of one processor."""
        self._plan = plan
        self._budget = budget
        self._studied = studied
        self._tallies = {match: Tally() for by_role in studied for match in by_role.values()}
        self._played = 0.0  # The share of every match.
        self._seconds = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, max(self._played, self._seconds / self._budget))

    @property
    def cut_short(self) -> bool:
        return self._played < 1

    def advance(self) -> None:
        growth = min(_SLICE_SECONDS / max(self._seconds, 1e-6), _FASTEST_GROWTH)
        step = self._played * growth or min(map(_first_step, self._tallies))
        self._played = min(1.0, self._played + step)
        for match, tally in self._tallies.items():
            seatings = match.game.players if match.rotated else 1
            due = seatings * math.ceil(self._played * match.games / seatings)
            if due > tally.games:
                played = match.play(range(tally.games + 1, due + 1))
                tally.add(played.tally)
                self._seconds += played.seconds

    def studies(self) -> list[Study]:
        return [self._study(by_role) for by_role in self._studied]

    def _study(self, by_role: dict[str, Match]) -> Study:
        game = by_role[MAIN].game
        tallies = {role: self._tallies[match] for role, match in by_role.items()}
        played = {role: replace(by_role[role], games=each.games) for role, each in tallies.items()}
        exact = self._plan.oracle.first_seat(game.start())
        return Study(Cell.of(game), played, tallies, self._plan.pace_of(game), exact)


def _first_step(match: Match) -> float:
    return (_FIRST_SLICE_GAMES if match.compiled else 1) / match.games
