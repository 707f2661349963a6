"""`torreon compare`: studies a grid of variants, or several variant files."""

from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.game_options import GameName, GameOptions, House, Preset, Settings
from torreon.cli.lab.options import StudyOptions
from torreon.engine.settings import HOUSE
from torreon.errors import SettingsError
from torreon.installation import require_extra
from torreon.language import Message, quoted

Vary = Annotated[
    list[str] | None, typer.Option("--vary", metavar="KEY=A,B", help="cli.compare.vary")
]
VariantFiles = Annotated[
    list[Path] | None, typer.Option("--variant", metavar="FILE", help="cli.compare.variant")
]
Yes = Annotated[bool, typer.Option("--yes", help="cli.compare.yes")]


def command(
    game: GameName = None,
    vary: Vary = None,
    variants: VariantFiles = None,
    preset: Preset = None,
    settings: Settings = None,
    house: House = None,
    *,
    options: StudyOptions,
    yes: Yes = False,
) -> None:
    from torreon.lab.grid import Base, Grid

    bases = [Base.of(path) for path in variants or ()]
    if game is None and bases:
        if bases[0].problem:
            raise SettingsError(bases[0].problem)
        game = bases[0].kind.name if bases[0].kind else None
    chosen = GameOptions(game, preset, None, settings, house)
    fixed = chosen.overrides()
    if house and not vary and not variants:
        names = str(chosen.load().changes().get(HOUSE))
        vary = [f"{HOUSE}=none,{names.replace(',', '+')}"]
    if not vary and not variants:
        raise SettingsError(Message("cli.compare.nothing"))
    require_extra("lab")
    from torreon.cli.lab.job import Job

    grid = Grid(chosen.kind, map(_axis, vary or ()), bases, chosen.preset_name, fixed)
    Job(options).compare(grid, ask_first=not yes)


def _axis(text: str) -> tuple[str, str]:
    name, equals, values = text.partition("=")
    if not equals:
        raise SettingsError(Message("cli.compare.vary_shape", text=quoted(text)))
    return name, values
