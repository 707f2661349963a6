"""The lab as Python calls it. `api` documents these functions, and hands in the oracle."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from torreon.errors import SettingsError
from torreon.games import Game, find_game
from torreon.games.settings import find_name
from torreon.lab.planning.grid import Base, Grid
from torreon.lab.planning.plan import Plan
from torreon.lab.questions import reports
from torreon.lab.questions.search import fixed_settings
from torreon.lab.running.studies import StudyRunner, open_runner
from torreon.lab.showing.data import Row
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.report import Report
from torreon.language import LANGUAGES, Message, quoted

Folder = str | os.PathLike[str] | None


@dataclass(frozen=True)
class Call:
    """What every call is given, whatever it asks."""

    plan: Plan
    workers: object
    scheduler: str | None
    out: Folder
    lang: str

    def answer(
        self, ask: Callable[[StudyRunner, Phrases], Report], resume: bool = False
    ) -> list[Row]:
        say = Phrases(find_name("language", self.lang, LANGUAGES))
        folder = None if self.out is None else Path(self.out)
        with open_runner(self.plan, self.workers, self.scheduler, folder, resume) as runner:
            report = ask(runner, say)
        if folder:
            report.write(folder)
        return report.rows()


def simulate(given: object, call: Call) -> list[Row]:
    game = game_of(given)
    return call.answer(lambda runner, say: reports.one_variant(runner, game, say))


def compare(given: object, vary: object, variants: object, call: Call) -> list[Row]:
    game = game_of(given)
    if isinstance(variants, str) or not isinstance(variants, Iterable):
        variants = [variants]
    bases = [_base(type(game), variant) for variant in variants]
    grid = Grid(type(game), _mapping("vary", vary).items(), bases, fixed=[game.changes()])
    return call.answer(lambda runner, say: reports.many_variants(runner, grid, say), resume=True)


def suggest(given: object, minutes: object, keep: object, call: Call) -> list[Row]:
    game = game_of(given)
    fixed = fixed_settings(type(game), "standard", [game.changes(), _mapping("keep", keep)])
    return call.answer(
        lambda runner, say: reports.suggested_variants(runner, type(game), fixed, minutes, say)
    )


def game_of(given: object) -> Game:
    return given if isinstance(given, Game) else find_game(given)({})


def _base(kind: type[Game], variant: object) -> Base:
    if isinstance(variant, Game):
        return Base.from_game(kind, variant)
    return Base.from_file(kind, Path(str(variant)))


def _mapping(name: str, given: object) -> Mapping[str, object]:
    if not isinstance(given, Mapping):
        raise SettingsError(Message("lab.error.mapping", name=name, value=quoted(given)))
    return given
