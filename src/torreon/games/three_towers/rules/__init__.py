"""The rules of The Three Towers, as pure functions of immutable states."""

from torreon.games.three_towers.rules.game import ThreeTowers
from torreon.games.three_towers.rules.state import ThreeTowersState

__all__ = ["ThreeTowers", "ThreeTowersState"]
