"""Runs a study as the command line asked for it, and delivers the report."""

import atexit
import gc
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import typer

from torreon.api import lab_plan
from torreon.cli.lab.printing import Printer
from torreon.cli.output import print_json, warn, words
from torreon.engine import Game
from torreon.errors import SettingsError
from torreon.json_types import Json
from torreon.lab.planning.cell import Cell
from torreon.lab.planning.grid import Grid
from torreon.lab.planning.plan import Plan
from torreon.lab.questions.lab import Lab, open_lab
from torreon.lab.running.cache import make_folder
from torreon.lab.running.replaying import record_of
from torreon.lab.running.studies import MOST_CELLS
from torreon.lab.showing import data
from torreon.lab.showing.report import Report, game_words
from torreon.language import Message, printable
from torreon.own_bots import current_folder_first
from torreon.progress import Progress
from torreon.records import write_atomically
from torreon.terminal.progress import ProgressBar

# A comparison that is likely to take longer asks before it starts.
_LONG_SECONDS = 600

# Collecting Numba's objects on the way out would take a quarter of a short run.
atexit.register(gc.freeze)


@dataclass(frozen=True)
class Job:
    seats: str
    games: int | None
    seed: int
    cap: int
    pace: float | None
    workers: int | None
    scheduler: str | None
    out: Path | None
    as_json: bool
    as_csv: bool
    start: str | None = None
    head_start: str | None = None

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise SettingsError(Message("cli.lab.json_or_csv"))

    def simulate(self, game: Game) -> None:
        with self._lab() as lab, _progress_bar() as progress:
            report = lab.simulate(game, progress)

        def document() -> Json:
            study, *plain = (data.to_json(each, lab.say) for each in report.studies)
            return {"format": data.FORMAT, **study, **({"plain": plain[0]} if plain else {})}

        if printer := self._deliver(report, document):
            printer.study()
            printer.files(self.out)

    def record(self, game: Game, number: int) -> None:
        with self._planned() as plan:
            record = record_of(plan, game, number)
        if self.as_json:
            print_json(record.to_json())
            return
        folder = self.out or Path()
        path = folder / f"{game.name}-seed-{self.seed}-game-{number}.json"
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
                warn(Message("cli.compare.kept" if self.out else "cli.compare.not_kept"))
                raise
        if printer := self._deliver(report, report.to_json):
            printer.comparison(lab.say("findings"))
            printer.files(self.out)

    def suggest(self, kind: type[Game], fixed: Mapping[str, object], minutes: float) -> None:
        with self._lab() as lab, _progress_bar() as progress:
            report = lab.suggest(kind, fixed, minutes, progress)
        if printer := self._deliver(report, report.to_json):
            printer.comparison(lab.say("proposals"))
            command = shlex.join(["torreon", "play", *game_words(report.studies[0].game)])
            printer.remark(words()("cli.suggest.play"), command)
            printer.files(self.out)

    @contextmanager
    def _planned(self) -> Iterator[Plan]:
        """Finds users' bots in the current folder, and keeps their printing out of the results."""
        with current_folder_first([self.seats]), redirect_stdout(sys.stderr):
            yield lab_plan(
                self.seats,
                self.games,
                self.seed,
                self.cap,
                self.pace,
                self.start,
                self.head_start,
            )

    @contextmanager
    def _lab(self) -> Iterator[Lab]:
        with (
            self._planned() as plan,
            open_lab(plan, self.workers, self.scheduler, self.out, words().language) as lab,
        ):
            yield lab

    def _announce(self, lab: Lab, grid: Grid, ask_first: bool) -> None:
        """Prints to the error stream, as everything does while bots may run."""
        print(lab.say.counted("grid.size", grid.size), flush=True)
        if kept := lab.grid_runner.kept(grid):
            print(lab.say.counted("grid.kept", kept))
        with _progress_bar() as progress:
            seconds = lab.grid_runner.forecast(grid, progress)
        print(lab.say("grid.time", time=lab.say.duration(seconds)), flush=True)
        may_ask = ask_first and grid.size <= MOST_CELLS and sys.stdin and sys.stdin.isatty()
        if may_ask and seconds > _LONG_SECONDS:
            print(words()("cli.compare.go_on"), end=" ", flush=True)
            if sys.stdin.readline().strip().lower()[:1] not in ("y", "s"):
                raise typer.Exit(1)

    def _deliver(self, report: Report, document: Callable[[], Json]) -> Printer | None:
        """Prints JSON or CSV if asked to. If not, it returns a printer."""
        for cell in report.results:
            if isinstance(cell, Cell) and cell.problem:
                warn(Message("lab.skipped", name=cell.name, problem=cell.problem))
        if self.as_json:
            print_json(document())
        elif self.as_csv:
            print(data.to_csv(report.rows()), end="")
        else:
            return Printer(report)
        return None


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    playing = words()("lab.progress.playing")
    with ProgressBar(words()("lab.progress.starting")) as bar:
        yield lambda share: bar.show(share, playing if share else None)
