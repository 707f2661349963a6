"""Towers as numbers."""

import numpy as np

from torreon.encodings import Encoding, Observation, from_seat
from torreon.engine import Move
from torreon.games.towers.rules import Towers, TowersState
from torreon.games.towers.rules.odds import damage_ways, gain_ways

_PHASES = ("setup", "choose", "reinforce", "place", "aim", "attack", "over")


class TowersEncoding(Encoding):
    game: Towers

    def __init__(self, game: Towers) -> None:
        gains = range(max(gain_ways(game.dice)) + 1)
        damages = range(max(damage_ways(game.dice, game.defence)) + 1)
        self._first_damage = len(gains)
        self._most_left = max(gains[-1], game.markers - game.towers)
        shapes = {
            "markers": (game.players, game.towers),
            "standing": (game.players, game.towers),
            "target": (game.players, game.towers),
            "phase": (len(_PHASES),),
            "dice": (game.dice + 1,),
            "left": (1,),
        }
        outcomes = [*(f"gain {gain}" for gain in gains), *(f"damage {hit}" for hit in damages)]
        super().__init__(game, shapes, outcomes)

    def highest(self) -> Observation:
        highest, supply = super().highest(), self.game.supply
        # The libraries' checkers frown on infinity.
        most = np.finfo(np.float32).max if supply is None else supply / self.game.markers
        self.parts(highest)["markers"][:] = most
        return highest

    def outcome(self, before: TowersState, after: TowersState) -> int:
        if before.target is None:
            return after.left
        return self._first_damage + before.markers(before.target) - after.markers(before.target)

    def _list_moves(self, seat: int) -> list[Move]:
        places = self._places(seat, self.game.towers)
        return [
            *self.game.splits,
            *(Move("add", (place,)) for place in places[: self.game.towers]),
            *(Move("attack", (place,)) for place in places[self.game.towers :]),
            *self._house_moves(Move("rebuild", (place,)) for place in places[: self.game.towers]),
        ]

    def _write(self, observation: Observation, state: TowersState, seat: int) -> None:
        game, starts = self.game, self._starts
        markers, standing = starts["markers"], starts["standing"]
        tower = 0
        for army in from_seat(state.armies, seat):
            for held in army:
                if held:
                    observation[markers + tower] = held / game.markers
                    observation[standing + tower] = 1
                tower += 1
        if state.target is not None:
            row = (state.target.seat - seat) % game.players
            observation[starts["target"] + row * game.towers + state.target.column] = 1
        observation[starts["phase"] + _PHASES.index(state.phase)] = 1
        observation[starts["dice"] + state.dice] = 1
        observation[starts["left"]] = state.left / self._most_left
