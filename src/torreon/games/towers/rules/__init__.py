"""The rules of Towers, as pure functions of immutable states."""

from torreon.games.towers.rules.game import Towers
from torreon.games.towers.rules.state import TowersState

__all__ = ["Towers", "TowersState"]
