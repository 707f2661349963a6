"""What kind of figures the coach gives for a variant, and how to get exact ones."""

from typing import TypedDict

from torreon.coach.judge import Basis, Judge
from torreon.engine import Game, State
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.solutions import forecast

# What the coach says for each reason that the solver has to refuse. Any other is about size.
_OBSTACLES = {
    "solver.refusal.players": "coach.exact.players",
    "solver.refusal.no_supply": "coach.exact.no_supply",
    "cli.error.extra": "coach.exact.install",
    "part.lacking": "coach.exact.no_solver",
}


class CoachBasis(TypedDict):
    basis: Basis
    solvable: bool
    way_to_exact: MessageJson | None


def meaning(basis: Basis, too_rough: bool) -> Message:
    return Message("coach.too_rough") if too_rough else Message(f"coach.basis.{basis}.help")


def way_to_exact(judge: Judge) -> Message | None:
    """How to replace estimates with solved figures, or why that cannot be done."""
    if judge.basis != "estimate":
        return None
    refusal = forecast(judge.game).refusal
    key = _OBSTACLES.get(refusal.key, "coach.exact.too_large") if refusal else "coach.exact.solve"
    return Message(key, command=solve_command(judge.game))


def solve_command(game: Game) -> str:
    settings = (f"--set {name}={str(value).lower()}" for name, value in game.changes().items())
    return " ".join(("torreon solve", game.name, *settings))


def basis_json(judge: Judge, state: State | None = None) -> CoachBasis:
    """For one position, or else for the whole variant."""
    basis = judge.basis if state is None else judge.basis_in(state)
    way = way_to_exact(judge) if basis == "estimate" else None
    return {
        "basis": basis,
        "solvable": way is not None and way.key == "coach.exact.solve",
        "way_to_exact": way.to_json() if way else None,
    }
