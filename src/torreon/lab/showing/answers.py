"""Results as the game's own page takes them: a tree of elements, and files to save."""

from torreon.json_types import Json
from torreon.lab.questions.trial import Trial
from torreon.lab.showing import data
from torreon.lab.showing.contrasts import against_first_opinion, against_published, contrasts
from torreon.lab.showing.markup import sheet_card, sheet_grid, tag, tree, verdict_list
from torreon.lab.showing.overviews import overview, transposed_overview
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.report import Report
from torreon.lab.showing.sheets import sheets
from torreon.lab.showing.verdicts import FEWEST_GAMES, verdicts


def trial_answer(trial: Trial, say: Phrases) -> Json:
    studies = trial.studies()
    study, *standard = studies
    lead = against_published(study, standard[0], say) if standard else say("is_standard")
    names = [say("this_variant"), say("standard_game")]
    content = tag(
        "div.lab-report",
        tag("p.lab-lead", lead),
        tag("p.caution", say("cut_short")) if trial.cut_short else None,
        verdict_list(verdicts(study, say)),
        sheet_card(transposed_overview(studies, names, say)) if standard else None,
        sheet_grid(sheets(study, say)),
        tag("p.lab-note", say("report.reading")),
    )
    report = Report(studies, say, lead if standard else "", contrasts(studies, say))
    habits = [duel.name for duel in study.winning_habits()]
    return {"content": tree(content), "habits": habits, **_files(report)}


def opinion_answer(trial: Trial, say: Phrases) -> Json:
    second, first = trial.studies()
    if second.tally.games < FEWEST_GAMES:
        return {"content": tree(tag("p", say("opinion.too_slow")))}
    content = tag(
        "div.lab-report",
        tag("p.lab-lead", against_first_opinion(second, first, say)),
        verdict_list(verdicts(second, say)),
    )
    return {"content": tree(content)}


def search_answer(report: Report) -> Json:
    say, studies = report.say, report.studies
    names = [say.title(study.cell) for study in studies]
    content = tag(
        "div.lab-report",
        tag("p.lab-lead", report.lead),
        verdict_list(report.summary),
        sheet_card(overview(studies, names, say)),
        tag("p.lab-note", say("report.reading")),
    )
    proposed = [study.game.changes() for study in studies]
    return {"content": tree(content), "proposed": proposed, **_files(report)}


def _files(report: Report) -> Json:
    return {"report": report.page(), "csv": data.csv_file(report.rows()).decode()}
