"""Writes the TypeScript declarations of what Python sends to the page. `make types` runs it."""

import inspect
import json
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from torreon.coach.basis import CoachBasis
from torreon.coach.hints import CoachLine
from torreon.engine.settings import Rules, SettingJson, Value
from torreon.server.requests.schemas import game_types
from torreon.server.sockets.messages import ClientMessage, ServerMessage
from torreon.table.coaching import CoachAnalysis, CoachHint, CoachReview
from torreon.table.household import GameResult, KeptHeadStart, Listing
from torreon.table.lesson import LessonMoment
from torreon.table.lobby import Lobby
from torreon.table.rules_page import RulebookData
from torreon.table.view_types import EarlierGames, HistoryPage, PerGame, View

TARGET = Path(__file__).parents[1] / "web/js/wire.d.ts"

# Whatever these hold is declared with them. A base class is listed only if the page names it.
ROOTS = (
    View,
    HistoryPage,
    EarlierGames,
    Listing,
    GameResult,
    KeptHeadStart,
    Lobby,
    RulebookData,
    LessonMoment,
    CoachBasis,
    CoachLine,
    CoachHint,
    CoachReview,
    CoachAnalysis,
)
ALIASES = {
    Value: "SettingValue",
    Rules: "Rules",
    SettingJson: "Setting",
    ClientMessage: "ClientMessage",
    ServerMessage: "ServerMessage",
}

_HEADING = "// Written by `make types` from the TypedDicts of the Python side. Do not edit."
_PLAIN = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}
_PER_GAME = "<G extends AnyGame = AnyGame>"


class Declarations:
    def __init__(self) -> None:
        self.texts: list[str] = []
        self._classes: dict[str, type] = {}
        self._per_game: set[type] = set()

    def type_of(self, declared: Any) -> str:
        return ALIASES.get(declared) or self.spelled_out(declared)

    def spelled_out(self, declared: Any) -> str:
        origin, arguments = get_origin(declared), get_args(declared)
        if is_typeddict(declared) or _is_model(declared):
            return self._interface(declared)
        if origin is Annotated:
            shared, mark = arguments
            own = f'G["{mark.function}"]'
            return f"({self.type_of(shared)} & {own})" if is_typeddict(shared) else own
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is dict:
            return f"Record<string, {self.type_of(arguments[1])}>"
        if origin is list or (origin is tuple and arguments[-1] is ...):
            item = self.type_of(arguments[0])
            return f"({item})[]" if " " in item else f"{item}[]"
        return _PLAIN[declared]

    def _interface(self, declared: type) -> str:
        name = declared.__name__.removesuffix("Json")
        if name not in self._classes:
            self._classes[name] = declared
            self._declare(name, declared)
        elif self._classes[name] is not declared:
            raise TypeError(f"{declared} and {self._classes[name]} would both be called {name}.")
        return f"{name}<G>" if declared in self._per_game else name

    def _declare(self, name: str, declared: type) -> None:
        hints = _fields(declared)
        fields = "".join(self._field(key, hint) for key, hint in hints.items())
        if "G[" in fields or "<G>" in fields:
            self._per_game.add(declared)
            name += _PER_GAME
        comment = f"/** {inspect.cleandoc(declared.__doc__)} */\n" if declared.__doc__ else ""
        self.texts.append(f"{comment}interface {name} {{\n{fields}}}")

    def _field(self, key: str, hint: Any) -> str:
        if get_origin(hint) is NotRequired:
            return f"  {key}?: {self.type_of(get_args(hint)[0])};\n"
        return f"  {key}: {self.type_of(hint)};\n"


def _is_model(declared: Any) -> bool:
    return isinstance(declared, type) and issubclass(declared, BaseModel)


def _fields(declared: Any) -> dict[str, Any]:
    if not _is_model(declared):
        return get_type_hints(declared, include_extras=True)
    optional: Any = NotRequired
    return {
        name: field.annotation if field.is_required() else optional[field.annotation]
        for name, field in declared.model_fields.items()
    }


def declarations() -> str:
    found = Declarations()
    for alias, name in ALIASES.items():
        spelled = found.spelled_out(alias)
        found.texts.append(f"type {name}{_PER_GAME if '<G>' in spelled else ''} = {spelled};")

    games: dict[str, str] = {}
    for function in ("board", "choices", "throw"):
        for game, declared in game_types(PerGame(function)).items():
            name = game.title().replace("-", "")
            games[name] = games.get(name, "") + f"  {function}: {found.type_of(declared)};\n"
    found.texts += [f"interface {name} {{\n{fields}}}" for name, fields in games.items()]
    found.texts.append(f"type AnyGame = {' | '.join(games)};")

    for root in ROOTS:
        found.type_of(root)
    return "\n\n".join([_HEADING, *found.texts]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
