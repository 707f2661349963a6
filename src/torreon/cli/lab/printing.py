"""A report in the terminal: the tables first, and last what they mean."""

from collections.abc import Sequence
from pathlib import Path

from rich.text import Text

from torreon.cli.lab.drawing import INDENT, histogram, table
from torreon.lab.showing.overviews import overview, transposed_overview
from torreon.lab.showing.report import CSV, JSON, REPORT, Report, examples
from torreon.lab.showing.sheets import Sheet, sheets
from torreon.lab.showing.verdicts import Verdict, verdicts
from torreon.language import printable
from torreon.terminal.screen import Screen

_SIGNS = {"good": ("+", "bold green"), "plain": ("-", "bold"), "warning": ("!", "bold yellow")}


class Printer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._say = report.say
        self._screen = Screen()

    def study(self) -> None:
        """One variant. Under house rules, the plain game then stands beside it."""
        study, *plain = studies = self._report.studies
        self._heading()
        for sheet in sheets(study, self._say):
            self._sheet(sheet)
        self._verdicts(self._say("findings"), verdicts(study, self._say))
        if plain:
            names = [self._say.words("house.lab.with"), self._say.words("house.lab.without")]
            self._sheet(transposed_overview(studies, names, self._say))
            self._verdicts(self._say.words("house.title"), self._report.summary)
        self._screen.gap()
        self._screen.write(examples(study, self._say), "dim")

    def comparison(self, title: str) -> None:
        studies = self._report.studies
        self._heading()
        names = [study.cell.name for study in studies]
        self._sheet(overview(studies, names, self._say))
        self._verdicts(title, self._report.summary)

    def remark(self, text: str, to_copy: str) -> None:
        self._screen.gap()
        self._screen.write(text)
        self._screen.write_whole(INDENT + to_copy)

    def files(self, out: Path | None) -> None:
        if out:
            self.remark(self._say("written", csv=CSV, json=JSON), printable(str(out / REPORT)))

    def _heading(self) -> None:
        self._screen.write(self._report.title, "bold")
        for line in filter(None, (self._report.lead, self._report.basis)):
            self._screen.write(line)
        self._screen.write(self._say("brackets"), "dim")

    def _verdicts(self, title: str, found: Sequence[Verdict]) -> None:
        if found:
            self._screen.gap()
            self._screen.write(title, "bold underline")
        for verdict in found:
            sign, style = _SIGNS[verdict.tone]
            indent = Text(INDENT + "  ")
            headline, text = _unbreakable(verdict.headline), _unbreakable(verdict.text)
            self._screen.write(headline, "bold", Text(f"{INDENT}{sign} ", style))
            self._screen.write(text, lead=indent)
            self._screen.write(f"({verdict.basis})", "dim", indent)

    def _sheet(self, sheet: Sheet) -> None:
        self._screen.gap()
        self._screen.write(sheet.title, "bold underline")
        if sheet.histogram:
            self._screen.draw(histogram(sheet.histogram))
            self._screen.write(sheet.axis, "dim", Text(INDENT))
        self._screen.draw(table(sheet, self._screen.width))
        if sheet.note:
            self._screen.write(sheet.note, "dim", Text(INDENT))


def _unbreakable(text: str) -> str:
    """Rich breaks lines even at a no-break space, which would part a figure from its %."""
    return text.replace("\N{NO-BREAK SPACE}", "")
