"""What `torreon solve` prints, in words and as JSON."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from torreon.engine import State
from torreon.engine.rulebook import variant_name
from torreon.json_types import Json
from torreon.language import Catalogue, Message, printable
from torreon.language.numbers import count_text, number, numeral
from torreon.solutions import Forecast, Solution
from torreon.solutions.solution import Bounds

# The first seat's chance is kept as the solver had it. A table's cells are good for a digit less.
_HEADLINE_DIGITS, _CELL_DIGITS = 6, 5
# Beside a stated error, more digits than these would mean nothing.
_INEXACT_DIGITS = 4


class Worth(NamedTuple):
    chance: float
    bounds: Bounds


def forecast_facts(expected: Forecast, cached: bool) -> Json:
    sizes = {"positions": expected.positions, "memory": expected.memory, "disk": expected.disk}
    return {**sizes, "seconds": round(expected.seconds), "cached": cached}


def forecast_lines(expected: Forecast, cached: bool, words: Catalogue) -> Iterator[str]:
    yield words.say(expected.in_words())
    if cached:
        yield words("solver.forecast.cached")


def solution_facts(solution: Solution, cached: bool, state: State | None) -> Json:
    facts = {
        "game": solution.game.name,
        "rules": dict(solution.game.settings),
        "first_seat": solution.first_seat,
        "exact": solution.exact,
        "bounds": solution.first_seat_bounds,
        "positions": solution.positions,
        "residual": solution.residual,
        "seconds": round(solution.seconds, 3),
        "cached": cached,
        "file": str(solution.path),
    }
    if state is not None:
        moves = [{"move": move, **worth._asdict()} for move, worth in _ranked(solution, state)]
        worth = _worth(solution, state, state.seat)._asdict()
        facts["position"] = {"text": str(state), "seat": state.seat, **worth, "moves": moves}
    return facts


def solution_lines(solution: Solution, cached: bool, words: Catalogue) -> Iterator[str]:
    game = solution.game
    yield words("solver.title", game=Message(f"{game.name}.name"), variant=variant_name(game))
    worth = Worth(solution.first_seat, solution.first_seat_bounds)
    yield words("solver.first_seat", chance=_in_words(solution, worth, _HEADLINE_DIGITS))
    yield from _accuracy(solution, words)
    yield words(
        "solver.effort.cached" if cached else "solver.effort",
        positions=count_text(solution.positions),
        seconds=number(solution.seconds, 1),
        residual=numeral(f"{solution.residual:.1e}"),
    )
    yield words("solver.kept", file=printable(str(solution.path)))


def position_lines(solution: Solution, state: State, words: Catalogue) -> Iterator[str]:
    chance = _in_words(solution, _worth(solution, state, state.seat), _CELL_DIGITS)
    yield str(state)
    yield words("solver.position", seat=state.seat, chance=chance)
    ranked = _ranked(solution, state)
    width = max((len(move) for move, _ in ranked), default=0)
    for move, worth in ranked:
        yield f"  {move:<{width}}  {words.say(_in_words(solution, worth, _CELL_DIGITS))}"
    yield from _accuracy(solution, words)


def _accuracy(solution: Solution, words: Catalogue) -> Iterator[str]:
    if solution.error:
        yield words("solver.draws", error=number(math.ceil(solution.error * 1000) / 1000, 3))
    elif not solution.exact:
        yield words("solver.not_exact")


def _ranked(solution: Solution, state: State) -> list[tuple[str, Worth]]:
    moves = [
        (str(move), _worth(solution, state.after_legal(move), state.seat)) for move in state.moves()
    ]
    return sorted(moves, key=lambda move: -move[1].chance)


def _worth(solution: Solution, state: State, seat: int) -> Worth:
    return Worth(solution.chance(state, seat), solution.bounds(state, seat))


def _in_words(solution: Solution, worth: Worth, digits: int) -> Message:
    if solution.exact or solution.error:
        return number(worth.chance, digits if solution.exact else _INEXACT_DIGITS)
    # The bounds are rounded outwards, so that what is printed still holds.
    scale = 10**_CELL_DIGITS
    ends = math.floor(worth.bounds[0] * scale), math.ceil(worth.bounds[1] * scale)
    low, high = (number(end / scale, _CELL_DIGITS) for end in ends)
    return Message("solver.chance.between", low=low, high=high)
