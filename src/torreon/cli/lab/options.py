"""The options of every study. The lab checks their values."""

from pathlib import Path
from typing import Annotated

import typer

Seats = Annotated[str, typer.Option("--seats", metavar="A,B", help="cli.lab.seats")]
Games = Annotated[int | None, typer.Option("--games", metavar="N", help="cli.lab.games")]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="cli.lab.seed")]
Cap = Annotated[int, typer.Option("--cap", metavar="ROUNDS", help="cli.lab.cap")]
Pace = Annotated[float | None, typer.Option("--pace", metavar="SECONDS", help="cli.lab.pace")]
WorkerCount = Annotated[int | None, typer.Option("--workers", metavar="N", help="cli.lab.workers")]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="cli.lab.scheduler")
]
Out = Annotated[Path | None, typer.Option("--out", metavar="DIR", help="cli.lab.out")]
AsJson = Annotated[bool, typer.Option("--json", help="cli.json")]
AsCsv = Annotated[bool, typer.Option("--csv", help="cli.lab.csv")]


def seat_count(seats: str) -> int | None:
    """A single bot fills any number of seats."""
    return seats.count(",") + 1 if "," in seats else None
