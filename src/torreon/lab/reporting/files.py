"""The files of a report: a spreadsheet, CSV, JSON, and one HTML page that needs nothing else."""

import json
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from torreon.lab.grid import Cell
from torreon.lab.reporting import data
from torreon.lab.reporting.markup import section_elements, sheet_grid, tag
from torreon.lab.reporting.report import Report, command_for, examples
from torreon.lab.reporting.sheets import side_by_side
from torreon.lab.reporting.spreadsheet import spreadsheet
from torreon.lab.study import Study
from torreon.records import write_atomically
from torreon.records.files import check_writable, make_folder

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
        # Without the byte order mark, Excel misreads accents.
        CSV: data.to_csv(report.rows()).encode("utf-8-sig"),
        JSON: (json.dumps(report.to_json(), ensure_ascii=False, indent=indent) + "\n").encode(),
    }
    make_folder(folder)
    for name, content in contents.items():
        write_atomically(folder / name, content)


def html_page(report: Report) -> str:
    one = len(report.results) == 1
    parts = _details(report, report.studies[0], "h2") if one else _comparison(report)
    say, title = report.say, report.title
    stylesheets = [files(__package__) / name for name in ("page.css", "report.css")]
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
        *(tag("p", line) for line in (report.basis, report.lead) if line),
    )
    body = tag("body", header, tag("main.lab-report", *parts), tag("footer", say("report.reading")))
    page = tostring(tag("html", head, body, lang=say.language), encoding="unicode", method="html")
    return f"<!doctype html>\n{page}\n"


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
