"""What `torreon solve` prints, in words and as JSON."""

import math
from collections.abc import Iterator

from torreon.engine import State
from torreon.engine.rulebook import variant_name
from torreon.json_types import Json
from torreon.language import Catalogue, Message, printable
from torreon.language.numbers import count_text, duration, number, numeral, size_text
from torreon.solutions import Forecast, Solution
from torreon.solutions.solution import Bounds

# The first seat's chance is kept as the solver had it. A table's cells are good for a digit less.
_HEADLINE_DIGITS, _CELL_DIGITS = 6, 5


def forecast_facts(expected: Forecast, cached: bool) -> Json:
    sizes = {"positions": expected.positions, "memory": expected.memory, "disk": expected.disk}
    return {**sizes, "seconds": round(expected.seconds), "cached": cached}


def forecast_lines(expected: Forecast, cached: bool, words: Catalogue) -> Iterator[str]:
    yield words(
        "solver.forecast",
        positions=count_text(expected.positions),
        time=duration(expected.seconds),
        memory=size_text(expected.memory),
        disk=size_text(expected.disk),
    )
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
        moves = [{"move": move, **_worth(bounds)} for move, bounds in _ranked(solution, state)]
        worth = _worth(solution.bounds(state, state.seat))
        facts["position"] = {"text": str(state), "seat": state.seat, **worth, "moves": moves}
    return facts


def solution_lines(solution: Solution, cached: bool, words: Catalogue) -> Iterator[str]:
    game = solution.game
    yield words("solver.title", game=Message(f"{game.name}.name"), variant=variant_name(game))
    chance = _chance(solution, solution.first_seat_bounds, _HEADLINE_DIGITS)
    yield words("solver.first_seat", chance=chance)
    if not solution.exact:
        yield words("solver.not_exact")
    if game.settings.get("dead_ends") is False:
        yield words("solver.room_rule")
    yield words(
        "solver.effort.cached" if cached else "solver.effort",
        positions=count_text(solution.positions),
        seconds=number(solution.seconds, 1),
        residual=numeral(f"{solution.residual:.1e}"),
    )
    yield words("solver.kept", file=printable(str(solution.path)))


def position_lines(solution: Solution, state: State, words: Catalogue) -> Iterator[str]:
    chance = _chance(solution, solution.bounds(state, state.seat), _CELL_DIGITS)
    yield str(state)
    yield words("solver.position", seat=state.seat, chance=chance)
    ranked = _ranked(solution, state)
    width = max((len(move) for move, _ in ranked), default=0)
    for move, bounds in ranked:
        yield f"  {move:<{width}}  {words.say(_chance(solution, bounds, _CELL_DIGITS))}"
    if not solution.exact:
        yield words("solver.not_exact")


def _ranked(solution: Solution, state: State) -> list[tuple[str, Bounds]]:
    moves = [(str(move), bounds) for move, bounds in solution.move_bounds(state).items()]
    return sorted(moves, key=lambda move: -sum(move[1]))


def _worth(bounds: Bounds) -> Json:
    return {"chance": sum(bounds) / 2, "bounds": bounds}


def _chance(solution: Solution, bounds: Bounds, digits: int) -> Message:
    if solution.exact:
        return number(bounds[0], digits)
    # Outwards, so that what is printed still holds.
    scale = 10**_CELL_DIGITS
    ends = math.floor(bounds[0] * scale), math.ceil(bounds[1] * scale)
    low, high = (number(end / scale, _CELL_DIGITS) for end in ends)
    return Message("solver.chance.between", low=low, high=high)
