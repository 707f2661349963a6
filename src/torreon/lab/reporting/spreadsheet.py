"""A report as a workbook, which opens alike whatever a country's decimal mark."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from textwrap import wrap
from typing import Any

from torreon.lab.reporting.data import Row
from torreon.lab.reporting.report import Report
from torreon.lab.tally import LISTED_COLUMNS

_SHARE = "0.0%"
# The columns of the first sheet, each with its number format.
_HEADLINES = {
    "games": "0",
    "seat_1_wins": _SHARE,
    "seat_2_wins": _SHARE,
    "seat_gap": _SHARE,
    "unfinished_share": _SHARE,
    "turns_median": "0",
    "turns_p90": "0",
    "minutes_median": "0.0",
    "skill_wins": _SHARE,
    "choice_share": _SHARE,
    "lead_changes": "0.00",
    "comebacks": _SHARE,
}

_COLUMN_WIDTH, _LINE_POINTS = 16, 15


def spreadsheet(report: Report) -> bytes:
    """Returns an XLSX file with three sheets: the main figures, every figure, and single games."""
    from xlsxwriter import Workbook  # Here, so that a run that saves nothing starts sooner.

    say, rows, file = report.say, report.rows(), BytesIO()
    variant = say("xlsx.variant")
    with Workbook(file, {"constant_memory": True}) as book:
        headings = [variant, *(say(f"xlsx.figure.{name}") for name in _HEADLINES)]
        formats = list(_HEADLINES.values())
        _add_sheet(book, say("xlsx.summary"), headings, _summary(report, rows), formats)
        _add_sheet(book, say("xlsx.all"), list(rows[0]), (row.values() for row in rows))
        headings = [variant, *(say(f"xlsx.game.{name}") for name in LISTED_COLUMNS)]
        _add_sheet(book, say("xlsx.games"), headings, _games(report))
    return file.getvalue()


def _summary(report: Report, rows: Sequence[Row]) -> Iterator[Sequence[object]]:
    played = (row for row in rows if row["problem"] is None)
    for title, row in zip(report.titles, played, strict=True):
        yield title, *map(row.get, _HEADLINES)


def _games(report: Report) -> Iterator[Sequence[object]]:
    for title, study in zip(report.titles, report.studies, strict=True):
        for number, winner, *counts in sorted(study.tally.listed.values()):
            yield title, number, winner or None, *counts


def _add_sheet(
    book: Any,
    name: str,
    headings: Sequence[str],
    rows: Iterable[Iterable[object]],
    formats: Sequence[str] = (),
) -> None:
    sheet = book.add_worksheet(name)
    # Otherwise a name that looks like a formula or a link would become one.
    sheet.add_write_handler(str, type(sheet).write_string)
    sheet.freeze_panes(1, 1)
    sheet.set_column(0, 0, 32)
    for column in range(1, len(headings)):
        style = book.add_format({"num_format": formats[column - 1]}) if formats else None
        sheet.set_column(column, column, _COLUMN_WIDTH, style)
    # LibreOffice does not make a row taller for wrapped text. Bold letters are a little wider.
    lines = max(len(wrap(heading, _COLUMN_WIDTH - 2)) for heading in headings)
    sheet.set_row(0, lines * _LINE_POINTS)
    sheet.write_row(0, 0, headings, book.add_format({"bold": True, "text_wrap": True}))
    for number, row in enumerate(rows, 1):
        sheet.write_row(number, 0, row)
