"""`hard`, and the estimates that it plays by. Everything is counted in integers."""

from functools import lru_cache
from math import sqrt

from torreon.bots.generator import Generator
from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.rollouts import Rollouts
from torreon.bots.hard.search import Search
from torreon.engine import Game, Move, State

_ROLLOUTS = 200


@lru_cache(maxsize=8)
def evaluator_for(game: Game) -> Evaluator:
    make = game.parts.evaluator
    return make(game) if make else Rollouts(_ROLLOUTS)


def choose(state: State, generator: Generator) -> Move:
    evaluator = evaluator_for(state.game).finisher()
    choices = evaluator.choices(state)
    if len(choices) == 1:
        return choices[0]
    return Search(evaluator).best(state, evaluator.horizon, evaluator.habits(state))


def considered(state: State) -> tuple[Move, ...]:
    """Returns the legal moves that the estimates take into account."""
    return tuple(evaluator_for(state.game).choices(state)) if state.moves() else ()


def planned(state: State) -> Move | None:
    """Returns the move that the estimates assume here, if their table prescribes one."""
    return evaluator_for(state.game).plan(state)


def estimate(state: State) -> tuple[float, ...]:
    """Estimates each seat's chance of winning under good play. The chances add up to one."""
    evaluator = evaluator_for(state.game)
    search = Search(evaluator)
    if state.moves():
        state = state.after_legal(search.best(state, evaluator.glance))
    chances = search.chances(state, evaluator.glance)
    total = sum(chances)
    return tuple([chance / total for chance in chances])


def roughness(state: State) -> float:
    """The likely error of an estimate of 50% in this position."""
    measured = state.game.parts.roughness
    return measured(state) if measured else 0.5 / sqrt(_ROLLOUTS)
