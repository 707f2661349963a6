"""`torreon compare`: studies a grid of variants, or several variant files."""

from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.game_options import (
    GameName,
    House,
    Preset,
    Settings,
    chosen_kind,
    given_settings,
)
from torreon.cli.lab.options import LabOptions, with_lab_options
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


@with_lab_options()
def command(
    game: GameName = None,
    vary: Vary = None,
    variants: VariantFiles = None,
    preset: Preset = None,
    settings: Settings = None,
    house: House = None,
    *,
    options: LabOptions,
    yes: Yes = False,
) -> None:
    kind = chosen_kind(game, variants[0] if variants else None)
    fixed = given_settings(kind, None, settings, house)
    if house and not vary and not variants:
        names = str(kind.from_preset(preset or "standard", *fixed).changes().get(HOUSE))
        vary = [f"{HOUSE}=none,{names.replace(',', '+')}"]
    if not vary and not variants:
        raise SettingsError(Message("cli.compare.nothing"))
    require_extra("lab")
    from torreon.cli.lab.job import Job
    from torreon.lab.grid import Base, Grid

    grid = Grid(
        kind,
        vary=map(_axis, vary or ()),
        bases=[Base.from_file(kind, path) for path in variants or ()],
        preset="standard" if preset is None else preset,
        fixed=fixed,
    )
    Job(options).compare(grid, ask_first=not yes)


def _axis(text: str) -> tuple[str, str]:
    name, equals, values = text.partition("=")
    if not equals:
        raise SettingsError(Message("cli.compare.vary_shape", text=quoted(text)))
    return name, values
