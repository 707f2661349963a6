"""`torreon suggest`: searches the settings for a fair game of a given length."""

from typing import Annotated

import typer

from torreon.cli.game_options import (
    GameName,
    House,
    Preset,
    Settings,
    VariantFile,
    chosen_kind,
    given_settings,
)
from torreon.cli.lab.options import LabOptions, with_lab_options
from torreon.installation import require_extra

Minutes = Annotated[float, typer.Option("--minutes", metavar="N", help="cli.suggest.minutes")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="cli.suggest.players")]


@with_lab_options(without=("start", "head_start", "cap"))
def command(
    minutes: Minutes,
    game: GameName = None,
    players: Players = None,
    preset: Preset = None,
    variant: VariantFile = None,
    settings: Settings = None,
    house: House = None,
    *,
    options: LabOptions,
) -> None:
    kind = chosen_kind(game, variant)
    layers = given_settings(kind, variant, settings, house)
    if players is not None:
        layers.append({"players": players})
    require_extra("lab")
    from torreon.cli.lab.job import Job
    from torreon.lab.grid import fixed_settings

    fixed = fixed_settings(kind, "standard" if preset is None else preset, layers)
    Job(options).suggest(kind, fixed, minutes)
