"""The Three Towers (Las Tres Torres), by Pello Xabier Altadill Izura, 2010."""

from torreon.games.three_towers.parts import PlainParts
from torreon.games.three_towers.rules import ThreeTowers

GAME = ThreeTowers
GAME.parts = PlainParts()
