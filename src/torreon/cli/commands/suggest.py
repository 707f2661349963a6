"""`torreon suggest`: searches the settings for a fair game of a given length."""

from typing import Annotated

import typer

from torreon.cli.game_options import GameOptions
from torreon.cli.lab.options import LabOptions
from torreon.installation import require_extra

Minutes = Annotated[float, typer.Option("--minutes", metavar="N", help="cli.suggest.minutes")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="cli.suggest.players")]


def command(
    minutes: Minutes,
    players: Players = None,
    *,
    game_options: GameOptions,
    options: LabOptions,
) -> None:
    fixed = game_options.given_settings()
    if players is not None:
        fixed["players"] = players
    require_extra("lab")
    from torreon.cli.lab.job import Job

    Job(options).suggest(game_options.kind, fixed, minutes)
