"""What a home page needs before there is a table: the games, and any variant's form."""

from collections.abc import Mapping

from torreon.bots import LEVELS
from torreon.games import GAMES, Game, find_game
from torreon.games.rulebook import variant_name
from torreon.games.settings import Value, by_setting_name
from torreon.json_types import Json
from torreon.language import LANGUAGES
from torreon.records import variant_text
from torreon.records.record import MAX_NAME_LENGTH
from torreon.table.bot_turn import PACES


def games() -> Json:
    return {
        "games": [
            {"name": name, "presets": dict(kind.presets), "standard": describe(kind({}))}
            for name, kind in GAMES.items()
        ],
        "bots": list(LEVELS),
        "paces": list(PACES),
        "name_length": MAX_NAME_LENGTH,
        "languages": dict(LANGUAGES),
    }


def variant(name: str, rules: Mapping[str, object], fit: bool = False) -> Json:
    """A variant's form. With `fit`, a number out of range is moved to its nearest bound."""
    kind = find_game(name)
    return describe(kind(_fitted(kind, rules) if fit else rules))


def describe(game: Game) -> Json:
    return {
        "game": game.name,
        "rules": dict(game.settings),
        "changes": game.changes(),
        "preset": game.preset(),
        "name": variant_name(game).to_json(),
        "file": variant_text(game),
        "cautions": [caution.to_json() for caution in game.cautions()],
        "settings": [
            {"name": setting.name, "mark": setting.mark, **setting.domain(game.settings)}
            for setting in game.declared
        ],
    }


def _fitted(kind: type[Game], rules: Mapping[str, object]) -> dict[str, Value]:
    given = by_setting_name(kind.declared, rules)
    values: dict[str, Value] = {}
    for setting in kind.declared:
        value = given.get(setting.name, setting.default_for(values))
        domain = setting.domain(values)
        if type(value) is int and domain["kind"] == "number":
            value = min(max(value, domain["low"]), domain["high"])
        values[setting.name] = setting.read(value, values)
    return values
