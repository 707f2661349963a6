"""Pig, the folk game: roll to add to your turn's total, lose it on a one, or hold to bank it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from types import MappingProxyType

from torreon.engine.game import Game, State
from torreon.engine.settings import Number
from torreon.engine.steps import Die, Move, Roll, Verb
from torreon.language import Message

ROLLS = [Roll((Die(face),)) for face in range(1, 7)]
HOLD, RISK = Move("hold"), Move("risk")


class Pig(Game):
    name = "pig"
    declared = (Number("players", "T", 2, 2, 4), Number("goal", "T", 15, 2, 100))
    presets = MappingProxyType({"standard": {}})
    verbs = MappingProxyType({"hold": Verb("hold"), "risk": Verb("risk")})

    def start(self, head_start=None):
        self.read_head_start(head_start)  # It refuses any, since Pig has no room for one.
        return PigState(self, (0,) * self.players, 1, 0, True)

    def parse(self, text):
        scores, seat, total, phase = self.position_fields(text, 4)
        *scores, seat, total = (
            self.position_number(text, word) for word in (*scores.split("/"), seat, total)
        )
        if problem := self.seating_fault([[score] for score in scores], 1, seat):
            raise self.impossible(text, problem)
        return PigState(self, tuple(scores), seat, total, phase == "roll")


@dataclass(frozen=True, eq=False, repr=False)
class PigState(State):
    # The defaults stand in for the abstract properties.
    game: Pig = None
    scores: tuple[int, ...] = ()
    seat: int = 1
    total: int = 0
    rolling: bool = True

    @property
    def winner(self):
        return self.seat if self.scores[self.seat - 1] >= self.game.settings["goal"] else None

    def moves(self):
        return () if self.rolling or self.winner else (HOLD, RISK)

    def chances(self):
        return {self._after_roll(roll): Fraction(1, 6) for roll in ROLLS if self.rolling}

    def roll(self, chance):
        return ROLLS[chance.randrange(6)]

    def after_legal(self, move):
        if move == RISK:
            return replace(self, rolling=True)
        scores = list(self.scores)
        scores[self.seat - 1] += self.total
        banked = replace(self, scores=tuple(scores), total=0)
        return banked if banked.winner else banked._next_turn()

    def _roll_fault(self, roll):
        return None if roll in ROLLS else Message("refusal.no_face", value=str(roll), sides=6)

    def _after_roll(self, roll):
        face = roll.dice[0].value
        if face == 1:
            return self._next_turn()
        return replace(self, total=self.total + face, rolling=False)

    def _next_turn(self):
        return replace(self, seat=self.seat % self.game.players + 1, total=0, rolling=True)

    def __str__(self):
        scores = "/".join(map(str, self.scores))
        return f"{scores} {self.seat} {self.total} {'roll' if self.rolling else 'choose'}"


GAME = Pig
