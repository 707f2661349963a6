"""`torreon simulate`: studies one variant."""

from typing import Annotated

import typer

from torreon.cli.game_options import (
    GameName,
    House,
    Preset,
    Settings,
    VariantFile,
    chosen_game,
)
from torreon.cli.lab.options import LabOptions, with_lab_options
from torreon.installation import require_extra

RecordNumber = Annotated[
    int | None, typer.Option("--record", metavar="N", help="cli.simulate.record")
]


@with_lab_options()
def command(
    game: GameName = None,
    preset: Preset = None,
    variant: VariantFile = None,
    settings: Settings = None,
    house: House = None,
    *,
    options: LabOptions,
    record: RecordNumber = None,
) -> None:
    chosen = chosen_game(game, preset, variant, settings, house, players=options.seat_count)
    require_extra("lab")
    from torreon.cli.lab.job import Job

    job = Job(options)
    if record is None:
        job.simulate(chosen)
    else:
        job.record(chosen, record)
