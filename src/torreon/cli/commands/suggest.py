"""`torreon suggest`: searches the settings for a fair game of a given length."""

from typing import Annotated

import typer

from torreon.cli.game_options import GameName, House, Preset, Settings, VariantFile, given_settings
from torreon.cli.lab import options
from torreon.engine import ROUND_CAP, find_game
from torreon.installation import require_extra

Minutes = Annotated[float, typer.Option("--minutes", metavar="N", help="cli.suggest.minutes")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="cli.suggest.players")]


def command(
    game: GameName,
    minutes: Minutes,
    players: Players = None,
    preset: Preset = None,
    variant: VariantFile = None,
    settings: Settings = None,
    house: House = None,
    seats: options.Seats = "medium",
    games: options.Games = None,
    seed: options.Seed = 1,
    pace: options.Pace = None,
    workers: options.WorkerCount = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
) -> None:
    kind = find_game(game)
    layers = given_settings(kind, variant, settings, house)
    if players is not None:
        layers.append({"players": players})
    require_extra("lab")
    from torreon.cli.lab.job import Job
    from torreon.lab.questions.search import fixed_settings

    fixed = fixed_settings(kind, "standard" if preset is None else preset, layers)
    job = Job(seats, games, seed, ROUND_CAP, pace, workers, scheduler, out, as_json, as_csv)
    job.suggest(kind, fixed, minutes)
