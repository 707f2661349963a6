"""Towers, by atomicbob1 and their kids."""

from torreon.games.towers.parts import PlainParts
from torreon.games.towers.rules import Towers

GAME = Towers
GAME.parts = PlainParts()
