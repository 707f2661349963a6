"""The lab's three questions, as Python, the command line and the server all ask them."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from torreon.engine import Game
from torreon.errors import NotationError, PositionError, SettingsError
from torreon.installation import require_extra
from torreon.lab.cache import MatchCache
from torreon.lab.grid import Grid
from torreon.lab.plan import HARD, Plan
from torreon.lab.reporting.contrasts import contrasts, proposal_verdicts
from torreon.lab.reporting.files import MOST_DETAILED, prepare_folder, write_files
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.report import Report
from torreon.lab.runner import StudyRunner
from torreon.lab.search import search
from torreon.lab.workers import LocalWorkers, Workers
from torreon.learning import learn
from torreon.progress import Progress, stage, unwatched

_CACHE_FOLDER = "cells"


@dataclass(frozen=True)
class Lab:
    """Each method returns a report, and also writes it to the folder `out`."""

    runner: StudyRunner
    say: Phrases
    out: Path | None

    @cached_property
    def grid_runner(self) -> StudyRunner:
        """A comparison keeps its finished matches under `out` until its report is written."""
        cache = MatchCache(self.out / _CACHE_FOLDER) if self.out else None
        return replace(self.runner, match_cache=cache)

    def simulate(self, game: Game, progress: Progress = unwatched) -> Report:
        """Tests one variant. One with house rules is then set beside the plain game."""
        say, runner = self.say, replace(self.runner, plan=self.runner.plan.for_one_variant(game))
        if HARD in runner.plan.players:
            learn(game, words=say.words)
        if runner.plan.learnt and self.runner.plan.games is None:
            runner = runner.shortened(game)
        studies = [runner.study(game, stage(progress, 0, 0.9) if game.house else progress)]
        if game.house:
            # The plain game may be unable to start where this one does.
            with suppress(NotationError, PositionError, SettingsError):
                studies.append(runner.study(game.plain(), stage(progress, 0.9, 1)))
        report = Report(
            studies,
            say,
            lead=say.words("house.lab.lead") if len(studies) > 1 else "",
            summary=contrasts(studies, say),
            summary_title=say.words("house.title"),
            test_labels=(say.words("house.lab.with"), say.words("house.lab.without")),
        )
        return self._written(report)

    def compare(self, grid: Grid, progress: Progress = unwatched) -> Report:
        runner = self.grid_runner
        if grid.size > MOST_DETAILED:  # So many variants' single games would fill the memory.
            runner = replace(runner, plan=replace(runner.plan, listed=0))
        report = Report(
            runner.compare(grid, progress), self.say, summary_title=self.say("findings")
        )
        report = self._written(replace(report, summary=contrasts(report.studies, self.say)))
        if cache := self.grid_runner.match_cache:
            cache.discard()
        return report

    def suggest(
        self,
        kind: type[Game],
        fixed: Mapping[str, object],
        minutes: object,
        progress: Progress = unwatched,
    ) -> Report:
        say = self.say
        proposals = search(self.runner, kind, fixed, minutes, progress)
        lead = say(
            "proposal.lead",
            time=say.duration(proposals.minutes * 60),
            players=proposals.studies[0].game.players,
            tried=say.counted("variants", proposals.tried),
        )
        verdicts = proposal_verdicts(proposals, say)
        return self._written(Report(proposals.studies, say, lead, verdicts, say("proposals")))

    def _written(self, report: Report) -> Report:
        if self.out:
            write_files(report, self.out)
        return report


@contextmanager
def open_lab(plan: Plan) -> Iterator[Lab]:
    folder = None if plan.out is None else Path(plan.out)
    if folder:
        prepare_folder(folder)
    workers = LocalWorkers(plan.workers) if plan.scheduler is None else _cluster(plan.scheduler)
    with closing(workers):
        yield Lab(StudyRunner(plan, workers), Phrases(plan.lang), folder)


def _cluster(scheduler: str) -> Workers:
    require_extra("cluster")
    from torreon.lab.cluster import ClusterWorkers

    return ClusterWorkers(scheduler)
