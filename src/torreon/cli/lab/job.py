"""Runs a study as the command line asked for it, and delivers the report."""

import atexit
import gc
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import typer

from torreon.api import lab_plan
from torreon.cli.lab.printing import Printer
from torreon.cli.lab.progress import progress_bar
from torreon.cli.speech import print_json, warn, words
from torreon.errors import SettingsError
from torreon.games import Game
from torreon.json_types import Json
from torreon.lab.planning.cell import Cell
from torreon.lab.planning.grid import Grid
from torreon.lab.planning.plan import Plan
from torreon.lab.questions import reports
from torreon.lab.running.cache import make_folder
from torreon.lab.running.replaying import record_of
from torreon.lab.running.studies import MOST_CELLS, StudyRunner, open_runner
from torreon.lab.showing import data
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.report import Report, game_words
from torreon.language import Message, printable
from torreon.records import write_atomically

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

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise SettingsError(Message("cli.lab.json_or_csv"))

    @cached_property
    def say(self) -> Phrases:
        return Phrases(words().language)

    def simulate(self, game: Game) -> None:
        with self._runner() as runner, progress_bar() as progress:
            report = reports.one_variant(runner, game, self.say, progress)
        study = report.studies[0]
        if printer := self._deliver(
            report, lambda: {"format": data.FORMAT, **data.to_json(study, self.say)}
        ):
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
        with self._runner(resume=True) as runner:
            self._announce(runner, grid, ask_first)
            try:
                with progress_bar() as progress:
                    report = reports.many_variants(runner, grid, self.say, progress)
            except KeyboardInterrupt:
                warn(Message("cli.compare.kept" if self.out else "cli.compare.not_kept"))
                raise
        if printer := self._deliver(report, report.to_json):
            printer.comparison(self.say("findings"))
            printer.files(self.out)

    def suggest(self, kind: type[Game], fixed: Mapping[str, object], minutes: float) -> None:
        with self._runner() as runner, progress_bar() as progress:
            report = reports.suggested_variants(runner, kind, fixed, minutes, self.say, progress)
        if printer := self._deliver(report, report.to_json):
            printer.comparison(self.say("proposals"))
            command = shlex.join(["torreon", "play", *game_words(report.studies[0].game)])
            printer.remark(words()("cli.suggest.play"), command)
            printer.files(self.out)

    @contextmanager
    def _planned(self) -> Iterator[Plan]:
        """Finds users' bots in the current folder, and keeps their printing out of the results."""
        search_path = list(sys.path)
        if ":" in self.seats:
            sys.path.insert(0, str(Path.cwd()))
        try:
            with redirect_stdout(sys.stderr):
                yield lab_plan(self.seats, self.games, self.seed, self.cap, self.pace)
        finally:
            sys.path[:] = search_path

    @contextmanager
    def _runner(self, resume: bool = False) -> Iterator[StudyRunner]:
        with (
            self._planned() as plan,
            open_runner(plan, self.workers, self.scheduler, self.out, resume) as runner,
        ):
            yield runner

    def _announce(self, runner: StudyRunner, grid: Grid, ask_first: bool) -> None:
        """Prints to the error stream, as everything does while bots may run."""
        print(self.say.counted("grid.size", grid.size), flush=True)
        if kept := runner.kept(grid):
            print(self.say.counted("grid.kept", kept))
        with progress_bar() as progress:
            seconds = runner.forecast(grid, progress)
        print(self.say("grid.time", time=self.say.duration(seconds)), flush=True)
        may_ask = ask_first and grid.size <= MOST_CELLS and sys.stdin and sys.stdin.isatty()
        if may_ask and seconds > _LONG_SECONDS:
            print(words()("cli.compare.go_on"), end=" ", flush=True)
            if sys.stdin.readline().strip().lower()[:1] not in ("y", "s"):
                raise typer.Exit(1)

    def _deliver(self, report: Report, document: Callable[[], Json]) -> Printer | None:
        """Writes the files, and prints JSON or CSV if asked to. If not, it returns a printer."""
        for cell in report.results:
            if isinstance(cell, Cell) and cell.problem:
                warn(Message("lab.skipped", name=cell.name, problem=cell.problem))
        if self.out:
            report.write(self.out)
        if self.as_json:
            print_json(document())
        elif self.as_csv:
            print(data.to_csv(report.rows()), end="")
        else:
            return Printer(report)
        return None
