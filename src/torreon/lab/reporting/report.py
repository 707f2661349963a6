"""A report's content, composed once for the terminal, the game's page and the saved files."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from torreon.engine import Game
from torreon.engine.head_start import as_text
from torreon.engine.settings import setting_text
from torreon.json_types import Json
from torreon.lab.reporting import data
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.sheets import Sheet, overview, sheets, transposed_overview
from torreon.lab.reporting.verdicts import Verdict, verdicts
from torreon.lab.runner import Result
from torreon.lab.study import Study


class Section(NamedTuple):
    """Verdicts under a title, with the sheets of figures that they rest on."""

    title: str
    verdicts: Sequence[Verdict]
    sheets: Sequence[Sheet]


@dataclass(frozen=True)
class Report:
    """The answer to one of the lab's questions. At least one of its results is a study."""

    results: Sequence[Result]
    say: Phrases
    lead: str = ""
    # These verdicts compare the studies with each other.
    summary: Sequence[Verdict] = ()
    summary_title: str = ""
    # A test is about its first study, and may have a baseline as its second. These label the two.
    test_labels: tuple[str, str] | None = None

    @property
    def studies(self) -> list[Study]:
        return [result for result in self.results if isinstance(result, Study)]

    @property
    def titles(self) -> list[str]:
        return [self.say.title(study.cell) for study in self.studies]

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
        sizes = [study.match.games for study in self.studies]
        basis = self.say(key, line_up=self.say.line_up(match, sizes), seed=match.seed)
        if all(study.match.head_start for study in self.studies):
            return f"{basis} {self.say('report.head_start', steps=as_text(match.head_start or ()))}"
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

    def findings(self) -> Section | None:
        """Returns the section on the variant that was tested. A comparison has none."""
        return self.section_on(self.studies[0]) if self.test_labels else None

    def section_on(self, study: Study) -> Section:
        return Section(self.say("findings"), verdicts(study, self.say), sheets(study, self.say))

    def comparison(self, names: Sequence[str] = ()) -> Section | None:
        """Returns the section that sets the studies side by side, under their titles or `names`."""
        if not self.test_labels:
            table = overview(self.studies, names or self.titles, self.say)
        elif len(self.studies) > 1:
            table = transposed_overview(self.studies, self.test_labels, self.say)
        else:
            return None
        return Section(self.summary_title, self.summary, [table])


def examples(study: Study, say: Phrases) -> str:
    numbered = sorted(study.tally.examples.items())
    games = (say(f"example.{name}", number=number) for name, (_, number) in numbered)
    return say("report.examples", games=say.listed(games))


def game_words(game: Game) -> list[str]:
    """Writes a variant as the arguments of a command."""
    changes = [setting_text(name, value) for name, value in game.plain().changes().items()]
    rules = [known.file or known.name for known in game.house_rules]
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
