"""`torreon analyse`: what any position is worth."""

from typing import Annotated

import typer

from torreon.cli.coaching import Solve, judge_for, print_answer
from torreon.cli.game_options import AsJson, GameOptions
from torreon.cli.output import words


def command(
    position: Annotated[
        str | None, typer.Option(metavar="POSITION", help="cli.analyse.position")
    ] = None,
    solve: Solve = False,
    as_json: AsJson = False,
    *,
    game_options: GameOptions,
) -> None:
    from torreon.coach import hint
    from torreon.terminal.coach.hint import analyse

    rules = game_options.load()
    state = rules.start() if position is None else rules.parse(position)
    judge = judge_for(rules, solve)
    if as_json:
        print_answer(judge, judge.basis_in(state), hint(state, judge))
    else:
        analyse(state, judge, words())
