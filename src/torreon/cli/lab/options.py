"""The options that `simulate`, `compare` and `suggest` share. The lab checks their values."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.game_options import AsJson, HeadStart, Start
from torreon.errors import SettingsError
from torreon.language import Message


@dataclass(frozen=True)
class LabOptions:
    seats: Annotated[str | None, typer.Option(metavar="A,B", help="cli.lab.seats")] = None
    games: Annotated[int | None, typer.Option(metavar="N", help="cli.lab.games")] = None
    seed: Annotated[int, typer.Option(metavar="N", help="cli.lab.seed")] = 1
    pace: Annotated[float | None, typer.Option(metavar="SECONDS", help="cli.lab.pace")] = None
    workers: Annotated[int | None, typer.Option(metavar="N", help="cli.lab.workers")] = None
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="cli.lab.scheduler")] = (
        None
    )
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help="cli.lab.out")] = None
    as_json: AsJson = False
    as_csv: Annotated[bool, typer.Option("--csv", help="cli.lab.csv")] = False

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise SettingsError(Message("cli.lab.json_or_csv"))

    @property
    def seat_count(self) -> int | None:
        """A single bot fills any number of seats, so it gives no count."""
        return self.seats.count(",") + 1 if self.seats and "," in self.seats else None


@dataclass(frozen=True)
class StudyOptions(LabOptions):
    """These options depend on the variant, so a search through variants does not take them."""

    start: Start = None
    head_start: HeadStart = None
    cap: Annotated[int | None, typer.Option(metavar="ROUNDS", help="cli.lab.cap")] = None
