"""Hands the core's TypedDicts to pydantic, which writes the OpenAPI description."""

from functools import reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from typing_extensions import TypedDict, is_typeddict

from torreon.engine import all_games
from torreon.engine.display import display_of
from torreon.table.view_types import PerGame

_copies: dict[object, Any] = {}


def game_types(mark: PerGame) -> dict[str, Any]:
    """What each game declares for a field. One that has no such function is left out."""
    displays = {name: display_of(kind({}).start()) for name, kind in all_games().items()}
    hints = {name: get_type_hints(getattr(one, mark.function)) for name, one in displays.items()}
    return {name: hint["return"] for name, hint in hints.items() if hint}


def schema(declared: Any) -> Any:
    """The same type, with each game's part filled in.

    Before Python 3.12, pydantic refuses the standard library's TypedDict, so each is copied.
    """
    origin, arguments = get_origin(declared), get_args(declared)
    if is_typeddict(declared):
        return _copy(declared)
    if origin is Annotated:
        shared, mark = arguments
        own = game_types(mark).values()
        kinds = [_copy(one, shared) if is_typeddict(shared) else schema(one) for one in own]
        return reduce(or_, kinds if len(own) == len(all_games()) else [*kinds, schema(shared)])
    if origin in (Union, UnionType):
        return reduce(or_, map(schema, arguments))
    if origin is None:
        return declared
    inner = tuple(map(schema, arguments))
    return origin[inner if len(inner) > 1 else inner[0]]


def _copy(*parts: Any) -> Any:
    """One TypedDict with the fields of all the parts, under the name of the first."""
    if parts not in _copies:
        make: Any = TypedDict
        # It is noted before its fields are, since a message may hold messages.
        copy = _copies[parts] = make(parts[0].__name__.removesuffix("Json"), {})
        copy.__doc__ = parts[0].__doc__
        for part in parts:
            fields = get_type_hints(part, include_extras=True)
            copy.__annotations__.update({name: schema(kind) for name, kind in fields.items()})
        copy.__required_keys__ = frozenset().union(*(part.__required_keys__ for part in parts))
    return _copies[parts]
