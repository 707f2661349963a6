"""The three questions that the lab answers, each as a report."""

from collections.abc import Mapping

from torreon.games import Game
from torreon.lab.planning.grid import Grid
from torreon.lab.questions.search import search
from torreon.lab.running.studies import Progress, StudyRunner, unwatched
from torreon.lab.showing.contrasts import contrasts, proposal_verdicts
from torreon.lab.showing.data import studies_among
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.report import Report


def one_variant(
    runner: StudyRunner, game: Game, say: Phrases, progress: Progress = unwatched
) -> Report:
    return Report([runner.study(game, progress)], say)


def many_variants(
    runner: StudyRunner, grid: Grid, say: Phrases, progress: Progress = unwatched
) -> Report:
    results = runner.compare(grid, progress)
    return Report(results, say, summary=contrasts(studies_among(results), say))


def suggested_variants(
    runner: StudyRunner,
    kind: type[Game],
    fixed: Mapping[str, object],
    minutes: object,
    say: Phrases,
    progress: Progress = unwatched,
) -> Report:
    proposals = search(runner, kind, fixed, minutes, progress)
    lead = say(
        "proposal.lead",
        time=say.duration(proposals.minutes * 60),
        players=proposals.studies[0].game.players,
        tried=say.counted("variants", proposals.tried),
    )
    return Report(proposals.studies, say, lead, proposal_verdicts(proposals, say))
