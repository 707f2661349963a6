"""Towers, compiled. Seats count from 0, and towers run on from seat to seat."""

from torreon.games.towers.playout.field import prepare
from torreon.games.towers.playout.play import play_games
from torreon.playout import Playout

PLAYOUT = Playout(prepare, play_games)
