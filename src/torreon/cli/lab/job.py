"""Runs a study as the command line asked for it, and delivers the report."""

import atexit
import gc
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path

import typer

from torreon.cli.lab.options import LabOptions
from torreon.cli.lab.printing import Remark, print_report
from torreon.cli.output import print_json, warn, words
from torreon.engine import Game
from torreon.json_types import Json
from torreon.lab.grid import Cell, Grid
from torreon.lab.plan import Plan, record_of
from torreon.lab.questions import Lab, open_lab
from torreon.lab.reporting import data
from torreon.lab.reporting.report import Report, game_words
from torreon.lab.runner import MOST_CELLS
from torreon.language import Message, printable
from torreon.own_bots import current_folder_first
from torreon.progress import Progress
from torreon.progress_bar import ProgressBar
from torreon.records import write_atomically
from torreon.records.files import make_folder
from torreon.terminal.screen import Screen

# A comparison that is likely to take longer asks before it starts.
_LONG_SECONDS = 600

# Collecting Numba's objects on the way out would take a quarter of a short run.
atexit.register(gc.freeze)


@dataclass(frozen=True)
class Job:
    options: LabOptions

    def simulate(self, game: Game) -> None:
        with self._lab() as lab, _progress_bar() as progress:
            report = lab.simulate(game, progress)

        def document() -> Json:
            study, *plain = (data.to_json(each, lab.say) for each in report.studies)
            return {"format": data.FORMAT, **study, **({"plain": plain[0]} if plain else {})}

        self._deliver(report, document)

    def record(self, game: Game, number: int) -> None:
        with self._planned() as plan:
            record = record_of(plan, game, number)
        if self.options.as_json:
            print_json(record.to_json())
            return
        folder = self.options.out or Path()
        path = folder / f"{game.name}-seed-{self.options.seed}-game-{number}.json"
        make_folder(folder)
        write_atomically(path, record.to_bytes())
        command = printable(shlex.join(["torreon", "replay", str(path)]))
        print(words()("cli.simulate.recorded", number=number, command=command))

    def compare(self, grid: Grid, ask_first: bool) -> None:
        with self._lab() as lab:
            self._announce(lab, grid, ask_first)
            try:
                with _progress_bar() as progress:
                    report = lab.compare(grid, progress)
            except KeyboardInterrupt:
                warn(Message("cli.compare.kept" if self.options.out else "cli.compare.not_kept"))
                raise
        self._deliver(report, report.to_json)

    def suggest(self, kind: type[Game], fixed: Mapping[str, object], minutes: float) -> None:
        with self._lab() as lab, _progress_bar() as progress:
            report = lab.suggest(kind, fixed, minutes, progress)
        command = shlex.join(["torreon", "play", *game_words(report.studies[0].game)])
        self._deliver(report, report.to_json, Remark(words()("cli.suggest.play"), command))

    @contextmanager
    def _planned(self) -> Iterator[Plan]:
        """Finds users' bots in the current folder, and keeps their printing out of the results."""
        with current_folder_first([self.options.seats or ""]), redirect_stdout(sys.stderr):
            yield Plan.from_arguments({**vars(self.options), "lang": words().language})

    @contextmanager
    def _lab(self) -> Iterator[Lab]:
        with self._planned() as plan, open_lab(plan) as lab:
            yield lab

    def _announce(self, lab: Lab, grid: Grid, ask_first: bool) -> None:
        """Tells a comparison's size and likely time, and asks before a long one."""
        print(lab.say.counted("grid.size", grid.size), flush=True)
        if cached := lab.grid_runner.cached_cells(grid):
            print(lab.say.counted("grid.kept", cached))
        with _progress_bar() as progress:
            seconds = lab.grid_runner.forecast(grid, progress)
        print(lab.say("grid.time", time=lab.say.duration(seconds)), flush=True)
        may_ask = ask_first and grid.size <= MOST_CELLS and sys.stdin and sys.stdin.isatty()
        if may_ask and seconds > _LONG_SECONDS:
            with suppress(EOFError):
                if Screen().agrees(words(), Message("cli.compare.go_on")):
                    return
            raise typer.Exit(1)

    def _deliver(self, report: Report, document: Callable[[], Json], *remarks: Remark) -> None:
        for cell in report.results:
            if isinstance(cell, Cell) and cell.problem:
                warn(Message("lab.skipped", name=cell.name, problem=cell.problem))
        if self.options.as_json:
            print_json(document())
        elif self.options.as_csv:
            print(data.to_csv(report.rows()), end="")
        else:
            print_report(report, remarks, self.options.out)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    playing = words()("lab.progress.playing")
    with ProgressBar(words()("lab.progress.starting")) as bar:
        yield lambda share: bar.show(share, playing if share else None)
