"""The one encoding that every environment shares. Each game's is looked up by its name."""

from collections.abc import Callable, Mapping
from typing import Any

from torreon.envs.encodings.base import Encoding, Mask, Observation, whole_number
from torreon.envs.encodings.three_towers import ThreeTowersEncoding
from torreon.envs.encodings.towers import TowersEncoding
from torreon.games import Game, load

__all__ = ["Encoding", "Mask", "Observation", "encoding", "whole_number"]

_ENCODINGS: Mapping[str, Callable[[Any], Encoding]] = {
    "three-towers": ThreeTowersEncoding,
    "towers": TowersEncoding,
}


def encoding(game: Game | str, /, **settings: Any) -> Encoding:
    """The actions and observations of a game, given by name or loaded, with any settings."""
    if not isinstance(game, Game):
        game = load(game, **settings)
    elif settings:
        preset = load(game.name, settings.pop("preset", "standard"))
        game = game.from_preset("standard", game.changes(), preset.changes(), settings)
    return _ENCODINGS[game.name](game)
