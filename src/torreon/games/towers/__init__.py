"""Towers, by atomicbob1 and their kids."""

from torreon.games.towers.game import Towers
from torreon.games.towers.state import TowersState

__all__ = ["Towers", "TowersState"]

GAME = Towers
