"""`hard`, and the estimates that it plays by. Everything is counted in integers."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from torreon.bots.generator import Generator
from torreon.bots.hard import tabled
from torreon.bots.hard.evaluator import Evaluator, Formula, Weights, fitted_weights
from torreon.bots.hard.race import Race
from torreon.bots.hard.search import Search
from torreon.bots.hard.siege import Siege
from torreon.games import Game, Move, State

# Each game's formula, which judges any of its variants.
FORMULAS: Mapping[str, Callable[[Any, Weights], Formula]] = {
    "three-towers": Race,
    "towers": Siege,
}
# Each game's better judge, for the variants that have one.
_TABLED: Mapping[str, Callable[[Any, Weights], Evaluator | None]] = {
    "three-towers": tabled.for_three_towers,
    "towers": tabled.for_towers,
}


@lru_cache(maxsize=8)
def evaluator_for(game: Game) -> Evaluator:
    weights = fitted_weights(game.name)
    return _TABLED[game.name](game, weights) or FORMULAS[game.name](game, weights)


def choose(state: State, generator: Generator) -> Move:
    evaluator = evaluator_for(state.game)
    choices = evaluator.choices(state)
    if len(choices) == 1:
        return choices[0]
    return Search(evaluator).best(state, evaluator.horizon)[0]


def considered(state: State) -> tuple[Move, ...]:
    """The legal moves that `hard` chooses among."""
    return tuple(evaluator_for(state.game).choices(state)) if state.moves() else ()


def estimate(state: State) -> tuple[float, ...]:
    """Each seat's chance of winning, if all play on like `hard`. They add up to one."""
    evaluator = evaluator_for(state.game)
    search = Search(evaluator)
    if state.moves():
        state = state.after_legal(search.best(state, evaluator.glance)[0])
    chances = search.chances(state, evaluator.glance)
    total = sum(chances)
    return tuple([chance / total for chance in chances])
