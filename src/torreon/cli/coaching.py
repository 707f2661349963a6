"""What the coach's commands share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from torreon.cli.output import words

if TYPE_CHECKING:
    from torreon.coach import Judge
    from torreon.engine import Game
    from torreon.json_types import Json

Solve = Annotated[bool, typer.Option("--solve", help="cli.coach.solve")]


def judge_for(game: Game, solve: bool) -> Judge:
    from torreon import api
    from torreon.coach import Judge
    from torreon.terminal.progress import solve_in_view

    return Judge(game, solve_in_view(game, words()) if solve else api.cached_solution(game))


def heading(judge: Judge) -> Json:
    """The keys with which the JSON of each begins."""
    return {"game": judge.game.name, "rules": dict(judge.game.settings), "basis": judge.basis}
