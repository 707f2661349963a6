"""A report in the terminal: any reason to doubt it, the tables, and last what they mean."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from torreon.cli.lab.tables import INDENT, histogram, table
from torreon.lab.reporting.files import CSV, JSON, REPORT, XLSX
from torreon.lab.reporting.report import Report, Section, examples
from torreon.lab.reporting.sheets import Sheet
from torreon.language import printable
from torreon.terminal.screen import Screen

_SIGNS = {"good": ("+", "bold green"), "plain": ("-", "bold"), "warning": ("!", "bold yellow")}


class Remark(NamedTuple):
    """A sentence, followed by a command or a path on a line of its own."""

    text: str
    to_copy: str


def print_report(report: Report, remarks: Sequence[Remark], out: Path | None) -> None:
    screen, say = Screen(), report.say
    screen.write(report.title, "bold")
    for line in filter(None, (report.lead, report.basis)):
        screen.write(line)
    screen.write(say("brackets"), "dim")

    findings = report.findings()
    for verdict in findings.verdicts if findings else ():
        if verdict.topic == "doubt":
            screen.write(_unbreakable(verdict.headline), "bold yellow")
    # Variants are named as they would be typed.
    comparison = report.comparison([study.cell.name for study in report.studies])
    for section in filter(None, (findings, comparison)):
        _print_section(screen, section)
    if findings:
        screen.gap()
        screen.write(examples(report.studies[0], say), "dim")

    if out:
        written = Remark(
            say("written", xlsx=XLSX, csv=CSV, json=JSON), printable(str(out / REPORT))
        )
        remarks = [*remarks, written]
    for remark in remarks:
        screen.gap()
        screen.write(remark.text)
        screen.write_whole(INDENT + remark.to_copy)


def _print_section(screen: Screen, section: Section) -> None:
    for sheet in section.sheets:
        _print_sheet(screen, sheet)
    if section.verdicts:
        screen.gap()
        screen.write(section.title, "bold underline")
    for verdict in section.verdicts:
        sign, style = _SIGNS[verdict.tone]
        indent = Text(INDENT + "  ")
        screen.write(_unbreakable(verdict.headline), "bold", Text(f"{INDENT}{sign} ", style))
        screen.write(_unbreakable(verdict.text), lead=indent)
        screen.write(f"({verdict.basis})", "dim", indent)


def _print_sheet(screen: Screen, sheet: Sheet) -> None:
    screen.gap()
    screen.write(sheet.title, "bold underline")
    if sheet.histogram:
        screen.draw(histogram(sheet.histogram))
        screen.write(sheet.axis, "dim", Text(INDENT))
    screen.draw(table(sheet, screen.width))
    if sheet.note:
        screen.write(sheet.note, "dim", Text(INDENT))


def _unbreakable(text: str) -> str:
    """Removes no-break spaces. Rich would break a line there, between a figure and its %."""
    return text.replace("\N{NO-BREAK SPACE}", "")
