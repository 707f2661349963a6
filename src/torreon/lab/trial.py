"""Studies for a visitor to the page, within a budget of processor time.

A trial is played in short slices, between which a server reports progress and serves others.
Its matches advance together, so a trial that is cut short still answers every question.
"""

from collections.abc import Sequence
from dataclasses import replace

from torreon.bots.simple import strategies
from torreon.engine import Game
from torreon.engine.head_start import as_text
from torreon.engine.settings import find_name
from torreon.lab.grid import Cell
from torreon.lab.match import Match
from torreon.lab.plan import HARD, MAIN, MEDIUM, SKILL, Plan
from torreon.lab.schedule import Schedule
from torreon.lab.study import Study
from torreon.language import Message
from torreon.own_bots import Player

_SLICE_SECONDS = 0.25
_CHUNK_SECONDS = 0.05

_MAIN_GAMES, _DUEL_GAMES, _FIRST_GAMES = 600, 200, 4000
# One game that does not end must not use up the whole budget.
_MOST_ROUNDS = 300


class Trial:
    def __init__(self, plan: Plan, studied: Sequence[dict[str, Match]], budget: float) -> None:
        """`studied` has each study's matches by role. `budget` is in seconds of processor time."""
        self._plan = plan
        self._budget = budget
        self._studied = studied
        matches = (match for by_role in studied for match in by_role.values())
        self._schedule = Schedule(matches, _CHUNK_SECONDS, interleaved=True)
        self._seconds = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, max(self._share_played, self._seconds / self._budget))

    @property
    def cut_short(self) -> bool:
        return self._share_played < 1

    @property
    def _share_played(self) -> float:
        return min(map(self._schedule.share_handed_out, self._schedule.totals))

    def advance(self) -> None:
        """Plays one slice. The first is one chunk of each match, however long that takes."""
        until = min(self._seconds + _SLICE_SECONDS, self._budget) if self._share_played else 0
        while self._seconds < until or not self._share_played:
            chunk = self._schedule.next_chunk()
            if chunk is None:
                return
            played = chunk.match.play(chunk.numbers)
            self._schedule.add(chunk.match, played)
            self._seconds += played.seconds

    def studies(self) -> list[Study]:
        tallies = {match: totals.tally for match, totals in self._schedule.totals.items()}
        return [
            Study.of(_cell_of(by_role[MAIN]), by_role, tallies, self._plan)
            for by_role in self._studied
        ]


def _cell_of(match: Match) -> Cell:
    """Names a match's variant with its head start, since the baseline beside it has none."""
    cell = Cell.of(match.game)
    if not match.head_start:
        return cell
    steps = as_text(match.head_start)
    title = (*cell.title, Message("lab.with_head_start", steps=steps))
    return replace(cell, name=f"{cell.name} head_start={steps}", title=title)


def beside_standard(plan: Plan, game: Game) -> list[dict[str, Match]]:
    """Returns the variant's matches and then, if it differs, those of a baseline.

    That is the same game from an even start, or else without house rules, or else the standard one.
    """
    own, even = plan.matches(game), replace(plan, head_start=None)
    if own[MAIN].head_start:
        return [own, even.matches(game)]
    baseline = game.plain() if game.house else type(game)({})
    return [own] if baseline == game else [own, even.matches(baseline)]


def opinion_matches(plan: Plan, game: Game, habits: Sequence[str]) -> list[dict[str, Match]]:
    """Returns the matches of a second opinion from `hard`, and then those of the plan's bots.

    `hard`, which is too slow to be asked first, plays itself, `medium` and the `habits`.
    """
    first = replace(plan.main_match(game), games=_FIRST_GAMES, cap=min(plan.rounds, _MOST_ROUNDS))
    names = [find_name("bot", habit, strategies(game)) for habit in habits]
    second = {
        MAIN: replace(first, players=(HARD,) * game.players, games=_MAIN_GAMES),
        SKILL: first.duel(HARD, MEDIUM, _DUEL_GAMES),
        **{name: first.duel(Player(name), HARD, _DUEL_GAMES) for name in names},
    }
    # A study needs a test of skill. Sharing this one costs no further games.
    return [second, {MAIN: first, SKILL: second[SKILL]}]
