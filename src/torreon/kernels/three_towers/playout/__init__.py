"""The Three Towers, compiled. Seats count from 0, and plots run on from seat to seat."""

from torreon.kernels.playouts import Playout
from torreon.kernels.three_towers.playout.play import play_games
from torreon.kernels.three_towers.playout.town import prepare

PLAYOUT = Playout(prepare, play_games)
