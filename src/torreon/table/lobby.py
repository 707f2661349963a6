"""What a home page needs before there is a table: the games, and any variant's form."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from torreon.bots import LEVELS
from torreon.engine import Game, all_games, find_game
from torreon.engine.head_start import HeadStart, fit_head_start
from torreon.engine.house.registry import offered
from torreon.engine.rulebook import setting_name, variant_name
from torreon.engine.settings import Rules, SettingJson
from torreon.json_types import Json
from torreon.language import LANGUAGES
from torreon.language.message import MessageJson
from torreon.records import MAX_RECORD_BYTES, read_record, read_variant, variant_text
from torreon.records.record import MAX_NAME_LENGTH
from torreon.records.text import decode, looks_like_variant
from torreon.table.bot_turn import PACES
from torreon.table.rules_page import HouseRuleData, house_rule_data
from torreon.table.view import frame
from torreon.table.view_types import Frame


class Variant(TypedDict):
    """`changes` are the fewest settings that make it, and `differences` say each in words.

    `house_rules` are all those on offer. `changes["house"]` names the chosen ones, with commas.

    `file` is its variant file's text. `head_start` is each seat's, as asked for, and `start`
    pictures it.
    """

    game: str
    rules: Rules
    changes: Rules
    differences: dict[str, MessageJson]
    preset: str | None
    name: MessageJson
    file: str
    cautions: list[MessageJson]
    settings: list[SettingJson]
    house_rules: list[HouseRuleData]
    head_start: list[int]
    most_head_start: int
    start: Frame


class ListedGame(TypedDict):
    name: str
    presets: dict[str, Rules]
    standard: Variant
    feats: list[str]


class Lobby(TypedDict):
    """With `ready_kits`, the only kits are the presets', made beforehand and so without names."""

    games: list[ListedGame]
    bots: list[str]
    paces: list[str]
    name_length: int
    languages: dict[str, str]
    features: list[str]
    ready_kits: NotRequired[bool]


def games(features: list[str]) -> Lobby:
    return {
        "games": [
            {
                "name": name,
                "presets": {preset: dict(given) for preset, given in kind.presets.items()},
                "standard": describe(kind({})),
                "feats": [feat.name for feat in kind.parts.feats],
            }
            for name, kind in all_games().items()
        ],
        "bots": list(LEVELS),
        "paces": list(PACES),
        "name_length": MAX_NAME_LENGTH,
        "languages": dict(LANGUAGES),
        "features": features,
    }


def variant(name: str, rules: Mapping[str, object], fit: bool = False) -> Variant:
    """Describes a variant for the form. With `fit`, a number out of range is clamped.

    As in a variant's link, `rules` may also hold a `head_start`.
    """
    kind, settings = find_game(name), dict(rules)
    given = settings.pop("head_start", None)
    game = kind.fitted(settings) if fit else kind(settings)
    if fit:
        given = fit_head_start(given, game.players, game.most_head_start)
    head_start = game.read_head_start(given)
    game.first_position(head_start=head_start)  # Steps that fit one by one may not fit together.
    return describe(game, head_start)


def read_file(file: bytes) -> Json:
    """Reads a user's file of either kind, as `{"variant": ...}` or `{"record": ...}`."""
    if looks_like_variant(decode(file, MAX_RECORD_BYTES, errors="replace")):
        return {"variant": describe(read_variant(file).game())}
    return {"record": read_record(file).to_json()}


def describe(game: Game, head_start: HeadStart | None = None) -> Variant:
    return {
        "game": game.name,
        "rules": dict(game.settings),
        "changes": game.changes(),
        "differences": {name: setting_name(game, name).to_json() for name in game.changes()},
        "preset": game.preset(),
        "name": variant_name(game).to_json(),
        "file": variant_text(game),
        "cautions": [caution.to_json() for caution in game.cautions()],
        "settings": [setting.domain(game.settings) for setting in game.declared],
        "house_rules": [house_rule_data(known) for known in offered(type(game)).values()],
        "head_start": list(game.read_head_start(head_start)),
        "start": frame(game.laid_out(game.read_head_start(head_start))),
        "most_head_start": game.most_head_start,
    }
