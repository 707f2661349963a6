"""The lab's three questions, as Python, the command line and the server all ask them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from torreon.engine import Game
from torreon.engine.settings import find_name
from torreon.errors import NotationError, PositionError, SettingsError
from torreon.installation import require_extra
from torreon.lab.planning.grid import Grid
from torreon.lab.planning.plan import Plan, whole_number
from torreon.lab.questions.search import search
from torreon.lab.running.cache import MatchCache
from torreon.lab.running.studies import StudyRunner
from torreon.lab.running.workers import MOST_WORKERS, LocalWorkers, Workers
from torreon.lab.showing.contrasts import contrasts, proposal_verdicts
from torreon.lab.showing.data import studies_among
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.report import Report, prepare_folder
from torreon.language import LANGUAGES
from torreon.progress import Progress, stage, unwatched

Folder = str | os.PathLike[str] | None

_CACHE_FOLDER = "cells"


@dataclass(frozen=True)
class Lab:
    """Each answer is a report, which is also written to the folder `out`."""

    runner: StudyRunner
    say: Phrases
    out: Path | None

    @cached_property
    def grid_runner(self) -> StudyRunner:
        """A comparison keeps its finished matches under `out`, and resumes from them."""
        cache = MatchCache(self.out / _CACHE_FOLDER) if self.out else None
        return replace(self.runner, match_cache=cache)

    def simulate(self, game: Game, progress: Progress = unwatched) -> Report:
        if game.house:
            return self._beside_plain(game, progress)
        return self._written(Report([self.runner.study(game, progress)], self.say))

    def _beside_plain(self, game: Game, progress: Progress) -> Report:
        """A game with house rules, and then the same without, if play can start there too."""
        studies = [self.runner.study(game, stage(progress, 0, 0.9))]
        with suppress(NotationError, PositionError, SettingsError):
            studies.append(self.runner.study(game.plain(), stage(progress, 0.9, 1)))
        lead = self.say.words("house.lab.lead") if len(studies) > 1 else ""
        return self._written(Report(studies, self.say, lead, contrasts(studies, self.say)))

    def compare(self, grid: Grid, progress: Progress = unwatched) -> Report:
        results = self.grid_runner.compare(grid, progress)
        summary = contrasts(studies_among(results), self.say)
        return self._written(Report(results, self.say, summary=summary))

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
        return self._written(Report(proposals.studies, say, lead, verdicts))

    def _written(self, report: Report) -> Report:
        if self.out:
            report.write(self.out)
        return report


@contextmanager
def open_lab(
    plan: Plan,
    workers: object = None,
    scheduler: str | None = None,
    out: Folder = None,
    lang: str = "en",
) -> Iterator[Lab]:
    say = Phrases(find_name("language", lang, LANGUAGES))
    count = None if workers is None else whole_number("workers", workers, 1, MOST_WORKERS)
    folder = None if out is None else Path(out)
    if folder:
        prepare_folder(folder)
    with closing(LocalWorkers(count) if scheduler is None else _cluster(scheduler)) as pool:
        yield Lab(StudyRunner(plan, pool), say, folder)


def _cluster(scheduler: str) -> Workers:
    require_extra("cluster")
    from torreon.lab.running.cluster import ClusterWorkers

    return ClusterWorkers(scheduler)
