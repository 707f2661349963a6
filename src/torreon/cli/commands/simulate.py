"""`torreon simulate`: studies one variant."""

from typing import Annotated

import typer

from torreon.cli.game_options import (
    GameName,
    HeadStart,
    House,
    Preset,
    Settings,
    Start,
    VariantFile,
    chosen_game,
)
from torreon.cli.lab import options
from torreon.engine import ROUND_CAP
from torreon.installation import require_extra

RecordNumber = Annotated[
    int | None, typer.Option("--record", metavar="N", help="cli.simulate.record")
]


def command(
    game: GameName,
    preset: Preset = None,
    variant: VariantFile = None,
    settings: Settings = None,
    house: House = None,
    start: Start = None,
    head_start: HeadStart = None,
    seats: options.Seats = "medium",
    games: options.Games = None,
    seed: options.Seed = 1,
    cap: options.Cap = ROUND_CAP,
    pace: options.Pace = None,
    workers: options.WorkerCount = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
    record: RecordNumber = None,
) -> None:
    chosen = chosen_game(game, preset, variant, settings, house, players=options.seat_count(seats))
    require_extra("lab")
    from torreon.cli.lab.job import Job

    job = Job(
        seats, games, seed, cap, pace, workers, scheduler, out, as_json, as_csv, start, head_start
    )
    if record is None:
        job.simulate(chosen)
    else:
        job.record(chosen, record)
