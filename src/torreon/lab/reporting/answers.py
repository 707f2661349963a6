"""The lab's answers to the game's page: a tree of elements to show, and files to save."""

from base64 import b64encode
from xml.etree.ElementTree import Element

from torreon.json_types import Json
from torreon.lab.reporting.contrasts import against_baseline, against_first_opinion, contrasts
from torreon.lab.reporting.files import html_page
from torreon.lab.reporting.markup import (
    section_elements,
    tag,
    tree,
    verdict_list,
)
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.report import Report
from torreon.lab.reporting.spreadsheet import spreadsheet
from torreon.lab.reporting.verdicts import FEWEST_GAMES, verdicts
from torreon.lab.trial import Trial


def trial_answer(trial: Trial, say: Phrases) -> Json:
    studies = trial.studies()
    study, *others = studies
    baseline = "even" if study.match.head_start else "plain" if study.game.house else "standard"
    lead = against_baseline(study, others[0], baseline, say) if others else say("is_standard")
    report = Report(
        studies,
        say,
        lead=lead if others else "",
        summary=contrasts(studies, say),
        test_labels=(say("this_variant"), say(f"baseline.{baseline}.label")),
    )
    caution = tag("p.caution", say("cut_short")) if trial.cut_short else None
    habits = [duel.name for duel in study.winning_habits()]
    return {**_answer(report, lead, caution), "habits": habits}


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
    proposed = [study.game.changes() for study in report.studies]
    return {**_answer(report, report.lead), "proposed": proposed}


def _answer(report: Report, lead: str, caution: Element | None = None) -> Json:
    content = tag(
        "div.lab-report",
        tag("p.lab-lead", lead),
        caution,
        *section_elements(report.findings(), report.comparison()),
        tag("p.lab-note", report.say("report.reading")),
    )
    workbook = b64encode(spreadsheet(report)).decode()
    return {"content": tree(content), "report": html_page(report), "xlsx": workbook}
