"""Each game's drawing and shorthand, looked up by its name."""

from collections.abc import Mapping

from torreon.terminal.games.base import Face
from torreon.terminal.games.three_towers import ThreeTowersFace
from torreon.terminal.games.towers import TowersFace

FACES: Mapping[str, Face] = {"three-towers": ThreeTowersFace(), "towers": TowersFace()}
