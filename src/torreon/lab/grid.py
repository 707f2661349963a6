"""The variants of a comparison: each base variant, with every combination of the varied values.

Cells are made on demand, so that a grid of any size can be measured before it is run.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from torreon.engine import Game
from torreon.engine.rulebook import setting_name, variant_name
from torreon.engine.settings import (
    HOUSE,
    by_setting_name,
    find_name,
    house_references,
    setting_text,
)
from torreon.errors import SettingsError, TorreonError
from torreon.language import Message, printable, quoted
from torreon.language.message import Param
from torreon.records import load_file, read_variant

PRESET = "preset"

_SPAN = re.compile(r"\s*([0-9]{1,3})\s*(?:\.\.|-)\s*([0-9]{1,3})\s*")


@dataclass(frozen=True)
class Cell:
    """A variant as the user named it. An impossible one has a problem instead of a game."""

    name: str  # As it would be typed, such as "sides=4 height=3" or a file's name.
    title: tuple[Param, ...]  # The same in words.
    game: Game | None
    problem: Message | None = None
    varied: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game) -> Cell:
        """Makes a cell named after the game's preset or, failing that, its changes."""
        changes = " ".join(setting_text(name, value) for name, value in game.changes().items())
        return cls(game.preset() or changes, (variant_name(game),), game)


@dataclass(frozen=True)
class Base:
    """The settings that cells start from. A file that cannot be read has a problem instead."""

    name: str = ""
    kind: type[Game] | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    problem: Message | None = None

    @classmethod
    def of(cls, given: object) -> Base:
        """Takes a game, or the path of a variant file."""
        if isinstance(given, Game):
            return cls(Cell.of(given).name, type(given), given.changes())
        path = Path(str(given))
        try:
            variant = load_file(path, read_variant)
        except TorreonError as error:
            return cls(printable(str(path)), problem=error.message)
        return cls(printable(str(path)), variant.kind, variant.settings)


class Grid:
    """A cell's settings are the preset's, overridden by the base, the fixed, then the varied."""

    def __init__(
        self,
        kind: type[Game],
        vary: Iterable[tuple[str, object]],
        bases: Sequence[Base] = (),
        preset: str = "standard",
        fixed: Sequence[Mapping[str, object]] = (),
    ) -> None:
        self.kind = kind
        self._bases = bases or [Base()]
        self._preset = find_name("preset", preset, kind.presets)
        self._fixed = [by_setting_name(kind.declared, layer) for layer in fixed]
        self._axes: dict[str, list[object]] = {}
        for given, values in vary:
            name = find_name(
                "setting", given, [PRESET, *(each.name for each in kind.declared), HOUSE]
            )
            if name in self._axes:
                raise SettingsError(Message("error.setting.twice", name=name))
            self._axes[name] = _read_values(name, values)
        self.size = len(self._bases) * math.prod(map(len, self._axes.values()))

    def __iter__(self) -> Iterator[Cell]:
        return map(self.cell, range(self.size))

    def cell(self, index: int) -> Cell:
        varied: dict[str, object] = {}
        for name, values in reversed(self._axes.items()):
            index, place = divmod(index, len(values))
            varied = {name: values[place], **varied}
        base = self._bases[index]
        words = [base.name] if base.name else []
        typed_words = [setting_text(name, quoted(value)) for name, value in varied.items()]
        name = " ".join(words + typed_words)
        try:
            game = self._game(base, varied)
        except TorreonError as error:
            return Cell(name, (name,), None, error.message, varied)
        if not name:
            return Cell.of(game)
        return Cell(name, (*words, *self._titles(game, varied)), game, varied=varied)

    def _game(self, base: Base, varied: dict[str, object]) -> Game:
        if base.problem:
            raise SettingsError(base.problem)
        if base.kind and base.kind is not self.kind:
            names = {"found": base.kind.name, "wanted": self.kind.name}
            raise SettingsError(Message("error.variant.other_game", **names))
        settings = dict(varied)
        preset = settings.pop(PRESET, self._preset)
        # House rules that all cells share come on top of a file's own.
        shared = [layer[HOUSE] for layer in self._fixed if HOUSE in layer][-1:]
        if shared and HOUSE in base.settings:
            settings.setdefault(
                HOUSE, house_references(base.settings[HOUSE]) + house_references(shared[0])
            )
        return self.kind.from_preset(preset, base.settings, *self._fixed, settings)

    def _titles(self, game: Game, varied: dict[str, object]) -> Iterator[Param]:
        for name, value in varied.items():
            if name == PRESET:
                yield Message(f"{game.name}.preset.{find_name(PRESET, value, game.presets)}")
            else:
                yield setting_name(game, name)


def _read_values(name: str, given: object) -> list[object]:
    """Reads a list, or text such as "4,6,8" or "2..6". A repeated value is kept once."""
    if isinstance(given, str):
        given = [word.strip() for word in given.split(",") if word.strip()]
    values: dict[str, object] = {}
    for value in given if isinstance(given, Iterable) else [given]:
        span = _SPAN.fullmatch(value) if isinstance(value, str) else None
        ends = sorted(map(int, span.groups())) if span else None
        for each in range(ends[0], ends[1] + 1) if ends else [value]:
            values.setdefault(quoted(each).lower(), each)
    if not values:
        raise SettingsError(Message("lab.error.no_values", name=name))
    return list(values.values())


def grid_of(game: Game, vary: object, variants: object) -> Grid:
    """Makes a grid from the unchecked arguments of `torreon.compare`."""
    if isinstance(variants, str) or not isinstance(variants, Iterable):
        variants = [variants]
    bases = [Base.of(variant) for variant in variants]
    return Grid(type(game), settings_argument("vary", vary).items(), bases, fixed=[game.changes()])


def settings_argument(name: str, given: object) -> Mapping[str, object]:
    """Checks an optional argument that maps settings to values."""
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise SettingsError(Message("lab.error.mapping", name=name, value=quoted(given)))
    return given
