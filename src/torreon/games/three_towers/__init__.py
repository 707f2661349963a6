"""The Three Towers (Las Tres Torres), by Pello Xabier Altadill Izura, 2010."""

from torreon.games.three_towers.game import ThreeTowers
from torreon.games.three_towers.state import ThreeTowersState

__all__ = ["ThreeTowers", "ThreeTowersState"]

GAME = ThreeTowers
