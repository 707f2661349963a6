"""`torreon simulate`: studies one variant."""

from typing import Annotated

import typer

from torreon.cli.game_options import GameOptions
from torreon.cli.lab.options import StudyOptions
from torreon.installation import require_extra

RecordNumber = Annotated[
    int | None, typer.Option("--record", metavar="N", help="cli.simulate.record")
]


def command(game_options: GameOptions, options: StudyOptions, record: RecordNumber = None) -> None:
    chosen = game_options.load(players=options.seat_count)
    require_extra("lab")
    from torreon.cli.lab.job import Job

    job = Job(options)
    if record is None:
        job.simulate(chosen)
    else:
        job.record(chosen, record)
