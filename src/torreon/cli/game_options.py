"""The options that choose a game or open a record, which several commands share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.output import warn
from torreon.engine import Game, all_games, find_game
from torreon.engine.house.registry import add_all
from torreon.engine.settings import HOUSE, house_references
from torreon.errors import SettingsError
from torreon.language import Message, printable, quoted
from torreon.records import Record, Variant, load_file, read_record, read_variant
from torreon.records.reading import OnBroken


def _game_names() -> list[str]:
    return list(all_games())


def _preset_names(context: typer.Context) -> list[str]:
    """Completes `--preset` from the game that has been typed, or else from all games."""
    # Typer leaves GAME among the unparsed words while the last option lacks its value.
    words, games = (context.params.get("game"), *context.args), all_games()
    kinds = [kind for name, kind in games.items() if name in words] or games.values()
    return sorted({name for kind in kinds for name in kind.presets})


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
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="cli.record_file")]
AsJson = Annotated[bool, typer.Option("--json", help="cli.json")]
Start = Annotated[str | None, typer.Option("--start", metavar="POSITION", help="cli.play.start")]
HeadStart = Annotated[
    str | None, typer.Option("--head-start", metavar="A,B", help="cli.game.head_start")
]


@dataclass(frozen=True)
class GameOptions:
    game: GameName = None
    preset: Preset = None
    variant: VariantFile = None
    settings: Settings = None
    house: House = None

    @cached_property
    def _file(self) -> Variant | None:
        # It is read only once, because it may be a pipe.
        return load_file(self.variant, read_variant) if self.variant else None

    @property
    def kind(self) -> type[Game]:
        """The game that is named, or else the variant file's."""
        if self.game is not None:
            return find_game(self.game)
        if self._file is None:
            raise SettingsError(Message("cli.game.missing", games=tuple(all_games())))
        return self._file.kind

    @property
    def preset_name(self) -> str:
        return "standard" if self.preset is None else self.preset

    def load(self, players: int | None = None) -> Game:
        """Returns the chosen game. It has `players` players unless an option says otherwise."""
        given = self.given_settings()
        return self.kind(given if players is None else {"players": players, **given})

    def given_settings(self) -> dict[str, object]:
        return self.kind.merged_settings(self.preset_name, *self.overrides())

    def overrides(self) -> list[Mapping[str, object]]:
        """Lists the variant file's settings, then each `--set`, then the house rules.

        `--house` adds to the house rules that the others name.
        """
        kind, file = self.kind, self._file
        if file and file.kind is not kind:
            problem = Message("error.variant.other_game", found=file.kind.name, wanted=kind.name)
            path = printable(str(self.variant))
            raise SettingsError(Message("error.file.in", file=path, problem=problem))
        layers: list[Mapping[str, object]] = [file.settings] if file else []
        for setting in self.settings or ():
            key, equals, value = setting.partition("=")
            if not equals:
                raise SettingsError(Message("cli.game.set_shape", text=quoted(setting)))
            layers.append({key: value})
        if self.house:
            earlier = house_references(kind.merged_settings("standard", *layers).get(HOUSE))
            layers.append({HOUSE: [*earlier, *add_all(self.house)]})
        return layers


def opened_record(path: Path, house: Sequence[str] | None, on_broken: OnBroken = warn) -> Record:
    """Loads the files of a saved game's house rules, and then reads the game."""
    given = add_all(house)
    record = load_file(path, lambda data: read_record(data, on_broken))
    played = [known.name for known in record.game.house_rules]
    for name in (reference.partition("@")[0] for reference in given):
        if name not in played:
            raise SettingsError(Message("house.error.not_in_record", name=quoted(name)))
    return record
