"""What the coach's commands share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from torreon.cli.output import print_json, words
from torreon.language.message import Message, MessageJson

if TYPE_CHECKING:
    from torreon.coach import Judge
    from torreon.coach.judge import Basis
    from torreon.engine import Game

Solve = Annotated[bool, typer.Option("--solve", help="cli.coach.solve")]


def judge_for(game: Game, solve: bool) -> Judge:
    from torreon import api
    from torreon.coach import Judge
    from torreon.learning import learn
    from torreon.terminal.progress import solve_with_progress

    learn(game, words=words())
    return Judge(game, solve_with_progress(game, words()) if solve else api.cached_solution(game))


def print_answer(judge: Judge, basis: Basis, answer: Mapping[str, object]) -> None:
    """Prints a hint or a review as JSON, with its messages in words."""
    heading = {"game": judge.game.name, "rules": dict(judge.game.settings), "basis": basis}
    print_json({**heading, **_in_words(answer)})


def _in_words(value: Any) -> Any:
    if isinstance(value, list):
        return [_in_words(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == MessageJson.__required_keys__:
        return words().say(Message.from_json(cast(MessageJson, value)))
    return {name: _in_words(item) for name, item in value.items()}
