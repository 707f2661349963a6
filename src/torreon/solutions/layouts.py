"""Each game's layout, by the game's name."""

from collections.abc import Mapping
from functools import lru_cache

from torreon.games import Game
from torreon.solutions.layout import Layout
from torreon.solutions.three_towers import ThreeTowersLayout
from torreon.solutions.towers import TowersLayout

LAYOUTS: Mapping[str, type[Layout]] = {"three-towers": ThreeTowersLayout, "towers": TowersLayout}


@lru_cache(maxsize=4)
def layout_of(game: Game) -> Layout:
    return LAYOUTS[game.name](game)
