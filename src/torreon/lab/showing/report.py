"""The report: one HTML file that needs nothing else, and the files that go with it."""

import json
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from xml.etree.ElementTree import Element

from torreon.engine import Game
from torreon.engine.head_start import as_text
from torreon.json_types import Json
from torreon.lab.measuring.study import Study
from torreon.lab.planning.cell import Cell, typed
from torreon.lab.running.cache import make_folder
from torreon.lab.running.studies import Result
from torreon.lab.showing import data
from torreon.lab.showing.markup import html, sheet_card, sheet_grid, tag, verdict_list
from torreon.lab.showing.overviews import overview, side_by_side
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.sheets import sheets
from torreon.lab.showing.verdicts import Verdict, verdicts
from torreon.records import write_atomically
from torreon.records.files import check_writable

REPORT, CSV, JSON = "report.html", "results.csv", "results.json"

# Past this many variants, the charts and details would bury the table. The CSV has everything.
_MOST_DETAILED = 60
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


@dataclass(frozen=True)
class Report:
    """At least one of the results is a study."""

    results: Sequence[Result]
    say: Phrases
    lead: str = ""
    summary: Sequence[Verdict] = ()

    @property
    def studies(self) -> list[Study]:
        return data.studies_among(self.results)

    @property
    def title(self) -> str:
        game = self.say.words(f"{self.studies[0].game.name}.name")
        if len(self.results) == 1:
            return f"{game} · {self.say.title(self.studies[0].cell)}"
        return f"{game} · {self.say.counted('variants', len(self.results))}"

    @property
    def basis(self) -> str:
        match = self.studies[0].match
        key = "report.basis" if len(self.results) == 1 else "report.basis.each"
        basis = self.say(key, line_up=self.say.line_up(match), seed=match.seed)
        if match.head_start:
            return f"{basis} {self.say('report.head_start', steps=as_text(match.head_start))}"
        if match.position:
            return f"{basis} {self.say('report.start', position=match.position)}"
        return basis

    def to_json(self) -> Json:
        return {
            "format": data.FORMAT,
            "variants": [data.to_json(result, self.say) for result in self.results],
            "verdicts": [verdict._asdict() for verdict in self.summary],
        }

    def rows(self) -> list[data.Row]:
        return data.to_rows(self.results, self.say)

    def write(self, folder: Path) -> None:
        # Indenting thousands of variants would take many times their size in memory.
        indent = 1 if len(self.results) <= _MOST_DETAILED else None
        contents = {
            REPORT: self.page().encode(),
            CSV: data.csv_file(self.rows()),
            JSON: (json.dumps(self.to_json(), ensure_ascii=False, indent=indent) + "\n").encode(),
        }
        make_folder(folder)
        for name, content in contents.items():
            write_atomically(folder / name, content)

    def page(self) -> str:
        one = len(self.results) == 1
        parts = self._details(self.studies[0], "h2") if one else self._comparison()
        return document(self.title, [self.basis, self.lead], parts, self.say)

    def _comparison(self) -> list[Element]:
        say, studies = self.say, self.studies
        names = [say.title(study.cell) for study in studies]
        parts = [verdict_list(self.summary)] if self.summary else []
        parts += [sheet_card(overview(studies, names, say), "h2"), *self._impossible()]
        if len(studies) > _MOST_DETAILED:
            return [*parts, tag("p.lab-note", say("report.see_csv", file=CSV))]
        parts.append(sheet_grid(side_by_side(studies, names, say), "h2"))
        parts.append(tag("h2", say("report.each")))
        for name, study in zip(names, studies, strict=True):
            parts.append(tag("details", tag("summary", name), *self._details(study, "h3")))
        return parts

    def _impossible(self) -> list[Element]:
        items = [
            tag("li", tag("strong", cell.name), ": ", self.say.words.say(cell.problem))
            for cell in self.results
            if isinstance(cell, Cell) and cell.problem
        ]
        heading = tag("h2", self.say("report.impossible"))
        return [tag("section.lab-sheet", heading, tag("ul", *items))] if items else []

    def _details(self, study: Study, heading: str) -> list[Element]:
        return [
            verdict_list(verdicts(study, self.say)),
            sheet_grid(sheets(study, self.say), heading),
            reproduction(study, self.say),
        ]


def prepare_folder(folder: Path) -> None:
    """Call it before the games, so that no work is lost to a report that cannot be written."""
    make_folder(folder)
    for name in (REPORT, CSV, JSON):
        check_writable(folder / name)


def reproduction(study: Study, say: Phrases) -> Element:
    command = tag("code", command_for(study))
    return tag("p.lab-note", say("report.reproduce"), " ", command, tag("br"), examples(study, say))


def examples(study: Study, say: Phrases) -> str:
    numbered = sorted(study.tally.examples.items())
    games = (say(f"example.{name}", number=number) for name, (_, number) in numbered)
    return say("report.examples", games=say.listed(games))


def game_words(game: Game) -> list[str]:
    """A variant as the command line takes it."""
    changes = [typed(name, value) for name, value in game.plain().changes().items()]
    rules = [known.file or known.name for known in game.house.known] if game.house else []
    options = [("--set", change) for change in changes] + [("--house", rule) for rule in rules]
    return [game.name, *(word for option in options for word in option)]


def command_for(study: Study) -> str:
    match = study.match
    options = {
        "seats": ",".join(match.names if study.mixed else match.names[:1]),
        "games": match.games,
        "seed": match.seed,
        "cap": match.cap,
        "pace": f"{study.pace:g}",
    }
    flags = [str(word) for name, value in options.items() for word in (f"--{name}", value)]
    if match.head_start:
        flags += ["--head-start", as_text(match.head_start)]
    if match.position:
        flags += ["--start", match.position]
    return shlex.join(["torreon", "simulate", *game_words(study.game), *flags])


def document(title: str, intro: Sequence[str], parts: Sequence[Element], say: Phrases) -> str:
    sheets_of_style = (
        files(__package__) / "page.css",
        files("torreon") / "lab" / "showing" / "report.css",
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", title),
        tag("style", *(sheet.read_text(encoding="utf-8") for sheet in sheets_of_style)),
    )
    header = tag(
        "header",
        tag("p.lab-kicker", say("report.kicker")),
        tag("h1", title),
        *(tag("p", line) for line in intro if line),
    )
    body = tag("body", header, tag("main.lab-report", *parts), tag("footer", say("report.reading")))
    return "<!doctype html>\n" + html(tag("html", head, body, lang=say.language)) + "\n"
