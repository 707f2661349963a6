"""The files of a report: a spreadsheet, CSV, JSON, and one HTML page that needs nothing else."""

import json
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from xml.etree.ElementTree import Element

from torreon.lab.cache import make_folder
from torreon.lab.grid import Cell
from torreon.lab.reporting import data
from torreon.lab.reporting.markup import html, section_elements, sheet_grid, tag
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.report import Report, command_for, examples
from torreon.lab.reporting.sheets import side_by_side
from torreon.lab.reporting.spreadsheet import spreadsheet
from torreon.lab.study import Study
from torreon.records import write_atomically
from torreon.records.files import check_writable

REPORT, XLSX, CSV, JSON = "report.html", "results.xlsx", "results.csv", "results.json"

# Past this many variants, the charts and details would bury the table. The CSV has everything.
MOST_DETAILED = 60
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def prepare_folder(folder: Path) -> None:
    """Checks before the games that the report can be written, so that no work is lost."""
    make_folder(folder)
    for name in (REPORT, XLSX, CSV, JSON):
        check_writable(folder / name)


def write_files(report: Report, folder: Path) -> None:
    # Indenting thousands of variants would take many times their size in memory.
    indent = 1 if len(report.results) <= MOST_DETAILED else None
    contents = {
        REPORT: html_page(report).encode(),
        XLSX: spreadsheet(report),
        CSV: data.csv_file(report.rows()),
        JSON: (json.dumps(report.to_json(), ensure_ascii=False, indent=indent) + "\n").encode(),
    }
    make_folder(folder)
    for name, content in contents.items():
        write_atomically(folder / name, content)


def html_page(report: Report) -> str:
    one = len(report.results) == 1
    parts = _details(report, report.studies[0], "h2") if one else _comparison(report)
    return _document(report.title, [report.basis, report.lead], parts, report.say)


def _comparison(report: Report) -> list[Element]:
    say, studies, names = report.say, report.studies, report.titles
    # A file has room for every study in full, so a test's baseline is one more variant.
    summary = replace(report, test_labels=None).comparison()
    parts = [*section_elements(None, summary, "h2"), *_impossible(report)]
    if len(studies) > MOST_DETAILED:
        return [*parts, tag("p.lab-note", say("report.see_csv", file=CSV))]
    parts.append(sheet_grid(side_by_side(studies, names, say), "h2"))
    parts.append(tag("h2", say("report.each")))
    for name, study in zip(names, studies, strict=True):
        parts.append(tag("details", tag("summary", name), *_details(report, study, "h3")))
    return parts


def _impossible(report: Report) -> list[Element]:
    say = report.say
    items = [
        tag("li", tag("strong", cell.name), ": ", say.words.say(cell.problem))
        for cell in report.results
        if isinstance(cell, Cell) and cell.problem
    ]
    heading = tag("h2", say("report.impossible"))
    return [tag("section.lab-sheet", heading, tag("ul", *items))] if items else []


def _details(report: Report, study: Study, heading: str) -> list[Element]:
    say, command = report.say, tag("code", command_for(study))
    note = tag("p.lab-note", say("report.reproduce"), " ", command, tag("br"), examples(study, say))
    return [*section_elements(report.section_on(study), None, heading), note]


def _document(title: str, intro: Sequence[str], parts: Sequence[Element], say: Phrases) -> str:
    stylesheets = (
        files(__package__) / "page.css",
        files(__package__) / "report.css",
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", title),
        tag("style", *(sheet.read_text(encoding="utf-8") for sheet in stylesheets)),
    )
    header = tag(
        "header",
        tag("p.lab-kicker", say("report.kicker")),
        tag("h1", title),
        *(tag("p", line) for line in intro if line),
    )
    body = tag("body", header, tag("main.lab-report", *parts), tag("footer", say("report.reading")))
    return "<!doctype html>\n" + html(tag("html", head, body, lang=say.language)) + "\n"
