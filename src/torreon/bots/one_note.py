"""Strategies with a single idea, which show whether that idea is all there is to a game.

Wherever its idea does not apply, each of them plays as `medium` does.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from torreon.bots import three_towers, towers
from torreon.bots.base import Policy, best_of
from torreon.bots.generator import Generator
from torreon.games import Game, Move
from torreon.games.three_towers import ThreeTowers, ThreeTowersState
from torreon.games.towers import Towers, TowersState

FAVOURITE_VERBS = ("build", "swap", "blast", "again")


def strategies(game: Game) -> dict[str, Policy]:
    return _STRATEGIES[game.name](game)


def _favourite_verbs(game: ThreeTowers) -> dict[str, Policy]:
    return {f"always-{verb}": partial(_always, verb) for verb in FAVOURITE_VERBS}


def _always(verb: str, state: ThreeTowersState, generator: Generator) -> Move:
    favourites = [move for move in state.moves() if move.verb == verb]
    score = partial(three_towers.score, state)
    return best_of(state, favourites or state.moves(), score, generator)


def _fixed_splits(game: Towers) -> dict[str, Policy]:
    return {f"reinforce-{split.number}": partial(_split, split) for split in game.splits}


def _split(split: Move, state: TowersState, generator: Generator) -> Move:
    return split if state.phase == "choose" else towers.medium(state, generator)


_STRATEGIES: Mapping[str, Callable[[Any], dict[str, Policy]]] = {
    "three-towers": _favourite_verbs,
    "towers": _fixed_splits,
}
