"""What kind of figures the coach gives for a variant, and how to get exact ones."""

from typing import TypedDict

from torreon.coach.judge import Basis, Judge
from torreon.engine import Game, State
from torreon.engine.settings import setting_text
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.solutions.forecast import obstacle

_OBSTACLE_KEYS = {
    "no_solver": "coach.exact.no_solver",
    "players": "coach.exact.players",
    "no_finite_table": "coach.exact.no_supply",
    "memory": "coach.exact.too_large",
    "missing_extra": "coach.exact.install",
}


class CoachBasis(TypedDict):
    basis: Basis
    solvable: bool
    way_to_exact: MessageJson | None


def meaning(basis: Basis, too_rough: bool) -> Message:
    return Message("coach.too_rough") if too_rough else Message(f"coach.basis.{basis}.help")


def solve_command(game: Game) -> str:
    settings = (f"--set {setting_text(name, value)}" for name, value in game.changes().items())
    return " ".join(("torreon solve", game.name, *settings))


def basis_of(judge: Judge, state: State | None = None) -> CoachBasis:
    """Says what the figures of a position, or else of the whole variant, rest on.

    For estimates, `way_to_exact` says how to get solved figures, or why that cannot be done.
    """
    basis = judge.basis if state is None else judge.basis_in(state)
    if basis != "estimate":
        return {"basis": basis, "solvable": False, "way_to_exact": None}
    found = obstacle(judge.game)
    key = _OBSTACLE_KEYS[found.cause] if found else "coach.exact.solve"
    way = Message(key, command=solve_command(judge.game))
    return {"basis": basis, "solvable": found is None, "way_to_exact": way.to_json()}
