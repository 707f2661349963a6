"""`hard`, and the estimates that it plays by. Everything is counted in integers."""

from functools import lru_cache
from math import sqrt

from torreon.bots.generator import Generator
from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.learnt import Learnt, RuleSearch, knowledge_of
from torreon.bots.hard.rollouts import Rollouts
from torreon.bots.hard.search import Search
from torreon.engine import Game, Move, State
from torreon.engine.house.purity import looking_ahead
from torreon.errors import HouseRuleError

_ROLLOUTS = 200


@lru_cache(maxsize=8)
def evaluator_for(game: Game) -> Evaluator:
    make = game.parts.evaluator or game.parts.learner
    return make(game) if make else Rollouts(_ROLLOUTS)


def _search(evaluator: Evaluator) -> Search:
    return RuleSearch(evaluator) if isinstance(evaluator, Learnt) else Search(evaluator)


@looking_ahead()
def choose(state: State, generator: Generator) -> Move:
    evaluator = evaluator_for(state.game).finisher()
    choices = evaluator.choices(state)
    if len(choices) == 1:
        return choices[0]
    habits = evaluator.habits(state)
    try:
        return _search(evaluator).best(state, evaluator.horizon, habits)
    except HouseRuleError:
        # A fault is told when play reaches it, at a position that the players can see.
        return next(iter(habits), choices[0])


def considered(state: State) -> tuple[Move, ...]:
    """Returns the legal moves that the estimates take into account."""
    return tuple(evaluator_for(state.game).choices(state)) if state.moves() else ()


def planned(state: State) -> Move | None:
    """Returns the move that the estimates assume here, if their table prescribes one."""
    return evaluator_for(state.game).plan(state)


@looking_ahead()
def estimate(state: State) -> tuple[float, ...]:
    """Estimates each seat's chance under good play. The teams' chances add up to one."""
    evaluator = evaluator_for(state.game)
    search = _search(evaluator)
    if state.moves():
        state = state.after_legal(search.best(state, evaluator.glance))
    chances = search.chances(state, evaluator.glance)
    total = sum([chances[team[0] - 1] for team in state.game.teams])
    return tuple([chance / total for chance in chances])


def roughness(state: State) -> float:
    """Returns the likely error of an estimate of 50% in this position."""
    if state.game.parts.learner:
        return knowledge_of(state.game).error
    measured = state.game.parts.roughness
    return measured(state) if measured else 0.5 / sqrt(_ROLLOUTS)
