"""Towers, compiled. Seats count from 0, and towers run on from seat to seat."""

from torreon.kernels.playouts import Playout
from torreon.kernels.towers.playout.field import prepare
from torreon.kernels.towers.playout.play import play_games

PLAYOUT = Playout(prepare, play_games)
