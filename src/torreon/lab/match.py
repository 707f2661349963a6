"""A match is a run of games between one line-up of bots. Workers play it in chunks.

A game depends on the seed and its own number alone, so any split into chunks gives one tally.
"""

import time
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from torreon import playout
from torreon.engine import Game, State
from torreon.engine.head_start import HeadStart
from torreon.lab.playing import NumberedGame
from torreon.lab.profile import profile_of
from torreon.lab.tally import Tally
from torreon.own_bots import Player, built_in_policy
from torreon.playout.outcome import OUTCOME, Outcomes


class Played(NamedTuple):
    tally: Tally
    seconds: float  # This is processor time.


@dataclass(frozen=True)
class Match:
    game: Game
    players: tuple[Player, ...]
    games: int
    seed: int
    cap: int
    # Whether everyone moves along one seat after each game. Then only wins are tallied.
    rotated: bool = False
    # Where games begin, as given: at a position, with each seat's head start, or as usual.
    position: str | None = None
    head_start: HeadStart | None = None
    # Whether a head start moves along with its player, or stays for each to take in turn.
    head_start_follows: bool = False
    # How many of the first games are also noted one by one.
    listed: int = 0

    @property
    def start(self) -> State:
        return self.game.first_position(self.position, self.head_start)

    @property
    def usual_start(self) -> bool:
        return self.position is None and self.head_start is None

    @property
    def compiled(self) -> bool:
        return not self.own_players and playout.can_play(self.game, self.names)

    @property
    def own_players(self) -> list[Player]:
        return [player for player in self.players if player.own is not None]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def rotating(self, players: tuple[Player, ...], games: int) -> "Match":
        """Returns a match in which these players sit in every seat equally often."""
        games += -games % self.game.players
        return replace(self, players=players, games=games, rotated=True)

    def duel(self, one: Player, rival: Player, games: int) -> "Match":
        """Returns a rotating match of one bot against another that fills the other seats."""
        return self.rotating((one, *[rival] * (self.game.players - 1)), games)

    def prepare(self) -> None:
        """Solves the game if a player needs that, once and before any worker would."""
        for player in self.players:
            if player.own is None:
                built_in_policy(player.name, self.game)

    def play(self, numbers: range) -> Played:
        """Plays and tallies the games with these numbers, which count from 1."""
        self.prepare()
        if self.compiled:
            playout.compile_for(self.game)
        began = time.thread_time()
        if self.rotated:
            tally = self._rotate(numbers)
        else:
            verbs: Counter[str] = Counter()
            outcomes = self._outcomes(self.start, self.players, numbers, verbs)
            tally = Tally.of(outcomes, profile_of(self.game).rules, self.listed)
            tally.sums.update(verbs)
        return Played(tally, time.thread_time() - began)

    def _rotate(self, numbers: range) -> Tally:
        tally, seats = Tally(), self.game.players
        for offset, number in enumerate(numbers[:seats]):
            shift = (number - 1) % seats
            seated = self.players[shift:] + self.players[:shift]
            start = self.start
            if self.head_start and self.head_start_follows:
                start = self.game.start(self.head_start[shift:] + self.head_start[:shift])
            outcomes = self._outcomes(start, seated, numbers[offset::seats], Counter())
            tally.add(Tally.of_wins(outcomes, shift, self.game.teams))
        return tally

    def _outcomes(
        self, start: State, seated: tuple[Player, ...], numbers: range, verbs: Counter[str]
    ) -> Outcomes:
        if self.compiled:
            names = [player.name for player in seated]
            return playout.play(start, names, self.seed, numbers, self.cap)
        outcomes = np.zeros(len(numbers), OUTCOME)
        for outcome, number in zip(outcomes, numbers, strict=True):
            _, measurer = NumberedGame(start, seated, self.seed, number, self.cap).play()
            outcome["number"] = number
            measurer.write(outcome)
            verbs.update(measurer.verbs)
        return outcomes
