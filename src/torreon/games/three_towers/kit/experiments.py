"""Two rolls for a class to try: a tower's first die, and its last."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from torreon.engine import Move, Place, State
from torreon.engine.rulebook import rulebook
from torreon.games.three_towers.art import towers
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.display.advice import risks
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.games.three_towers.teaching.rulebook import wording
from torreon.kit.order import Order
from torreon.kit.parts import Experiment

_PLOT = Place(1, 0)
_BUILD = Move("build", (_PLOT,))
_ABOUT_ROLLS = 30


def experiments(order: Order, game: ThreeTowers) -> list[Experiment]:
    last_die = rulebook(game).rules["secure"].example
    assert last_die is not None
    return [
        _experiment(order, game, "first", game.start(), ("starts", "too_high", "six"), _first),
        _experiment(
            order, game, "last", last_die.before, ("too_low", "finishes", "secures"), _last
        ),
    ]


def _first(rolled: ThreeTowersState) -> str:
    if _BUILD in rolled.moves() and _BUILD not in risks(rolled):
        return "starts"
    return "six" if rolled.runs[0] else "too_high"


def _last(rolled: ThreeTowersState) -> str:
    if _BUILD not in rolled.moves():
        return "too_low"
    return "secures" if rolled.after(_BUILD).tower(_PLOT).secured else "finishes"


def _experiment(
    order: Order,
    game: ThreeTowers,
    name: str,
    state: State,
    outcomes: tuple[str, ...],
    judge: Callable[[ThreeTowersState], str],
) -> Experiment:
    assert isinstance(state, ThreeTowersState)
    chances = dict.fromkeys(outcomes, Fraction(0))
    for rolled, chance in state.chances().items():
        chances[judge(rolled)] += chance

    def say(key: str) -> str:
        return order.words.say(wording(game).say(f"kit.{key}"))

    method = say(f"{name}.method")
    if game.zombie:
        bag = DISPLAY.board(state)["quarry"]
        method += " " + order.words("kit.class.bag", **bag)
    return Experiment(
        title=say(name),
        method=method,
        figure=towers(game, state, [_PLOT]),
        rolls=game.sides * ceil(_ABOUT_ROLLS / game.sides),
        chances={say(outcome): chance for outcome, chance in chances.items()},
    )
