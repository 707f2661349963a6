"""The Three Towers, compiled. Seats count from 0, and plots run on from seat to seat."""

from torreon.games.three_towers.playout.play import play_games
from torreon.games.three_towers.playout.town import prepare
from torreon.playout import Playout

PLAYOUT = Playout(prepare, play_games)
