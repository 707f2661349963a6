"""The three questions that the lab answers, each as a report."""

from collections.abc import Mapping

from torreon.games import Game
from torreon.lab.planning.grid import Grid
from torreon.lab.questions.search import search
from torreon.lab.running.studies import Bench, Progress, unwatched
from torreon.lab.showing.contrasts import contrasts, proposal_verdicts
from torreon.lab.showing.data import studies_among
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.report import Report


def one_variant(bench: Bench, game: Game, say: Phrases, progress: Progress = unwatched) -> Report:
    return Report([bench.study(game, progress)], say)


def many_variants(bench: Bench, grid: Grid, say: Phrases, progress: Progress = unwatched) -> Report:
    results = bench.compare(grid, progress)
    return Report(results, say, summary=contrasts(studies_among(results), say))


def backwards(
    bench: Bench,
    kind: type[Game],
    fixed: Mapping[str, object],
    minutes: object,
    say: Phrases,
    progress: Progress = unwatched,
) -> Report:
    proposals = search(bench, kind, fixed, minutes, progress)
    lead = say(
        "proposal.lead",
        time=say.duration(proposals.minutes * 60),
        players=proposals.studies[0].game.players,
        tried=say.counted("variants", proposals.tried),
    )
    return Report(proposals.studies, say, lead, proposal_verdicts(proposals, say))
