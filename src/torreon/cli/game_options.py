"""GAME, `--preset`, `--variant`, `--set` and `--house`, for every command that takes a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from torreon.cli.output import warn
from torreon.engine import Game, all_games, find_game
from torreon.engine.settings import HOUSE, by_setting_name, find_name
from torreon.errors import SettingsError
from torreon.language import Message, printable, quoted

if TYPE_CHECKING:
    from torreon.records import Record
    from torreon.records.reading import OnBroken


def _game_names() -> list[str]:
    return list(all_games())


def _preset_names() -> list[str]:
    return sorted({name for kind in all_games().values() for name in kind.presets})


GameName = Annotated[
    str | None, typer.Argument(metavar="GAME", help="cli.game.name", autocompletion=_game_names)
]
Preset = Annotated[
    str | None,
    typer.Option("--preset", metavar="NAME", help="cli.game.preset", autocompletion=_preset_names),
]
VariantFile = Annotated[
    Path | None, typer.Option("--variant", metavar="FILE", help="cli.game.variant")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="cli.game.set")
]
House = Annotated[
    list[str] | None, typer.Option("--house", metavar="NAME|FILE.py", help="cli.game.house")
]
RecordHouse = Annotated[
    list[str] | None, typer.Option("--house", metavar="FILE.py", help="cli.game.house_of_record")
]
Start = Annotated[str | None, typer.Option("--start", metavar="POSITION", help="cli.play.start")]
HeadStart = Annotated[
    str | None, typer.Option("--head-start", metavar="A,B", help="cli.game.head_start")
]


def chosen_kind(name: str | None, variant: Path | None) -> type[Game]:
    """Returns the game that is named, or else the variant file's."""
    if name is not None:
        return find_game(name)
    if variant is None:
        raise SettingsError(Message("cli.game.missing", games=tuple(all_games())))
    from torreon.records import load_file, read_variant

    return load_file(variant, read_variant).kind


def chosen_game(
    name: str | None,
    preset: str | None,
    variant: Path | None,
    settings: Sequence[str] | None,
    house: Sequence[str] | None = None,
    players: int | None = None,
) -> Game:
    """`players`, such as the length of `--seats`, counts where nothing else gives their number."""
    kind = chosen_kind(name, variant)
    preset = find_name("preset", "standard" if preset is None else preset, kind.presets)
    implied = {} if players is None or "players" in kind.presets[preset] else {"players": players}
    return kind.from_preset(preset, implied, *given_settings(kind, variant, settings, house))


def given_settings(
    kind: type[Game],
    variant: Path | None,
    settings: Sequence[str] | None,
    house: Sequence[str] | None,
) -> list[dict[str, object]]:
    """The layers for `Game.from_preset`: the variant file, then each `--set` in its order.

    `--house` adds to the house rules that those name.
    """
    layers = [] if variant is None else [_variant_settings(kind, variant)]
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise SettingsError(Message("cli.game.set_shape", text=quoted(setting)))
        layers.append({key: value})
    if house:
        from torreon.engine.house.registry import add_all
        from torreon.engine.settings import house_references

        named = [by_setting_name(kind.declared, layer) for layer in layers]
        earlier = [house_references(layer[HOUSE]) for layer in named if HOUSE in layer]
        layers.append({HOUSE: [*(earlier[-1] if earlier else ()), *add_all(house)]})
    return layers


def opened_record(
    path: Path, house: Sequence[str] | None, on_broken: "OnBroken" = warn
) -> "Record":
    """A saved game, read once the files of its house rules have been loaded."""
    from torreon.engine.house.registry import add_all
    from torreon.records import load_file, read_record

    given = add_all(house)
    record = load_file(path, lambda data: read_record(data, on_broken))
    played = [known.name for known in record.game.house.known] if record.game.house else []
    for name in (reference.partition("@")[0] for reference in given):
        if name not in played:
            raise SettingsError(Message("house.error.not_in_record", name=quoted(name)))
    return record


def _variant_settings(kind: type[Game], path: Path) -> dict[str, object]:
    from torreon.records import load_file, read_variant

    variant = load_file(path, read_variant)
    if variant.kind is not kind:
        problem = Message("error.variant.other_game", found=variant.kind.name, wanted=kind.name)
        raise SettingsError(Message("error.file.in", file=printable(str(path)), problem=problem))
    return variant.settings
