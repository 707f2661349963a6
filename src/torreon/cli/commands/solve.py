"""`torreon solve`: the chances under perfect play."""

from typing import Annotated

import typer

from torreon.cli.game_options import AsJson, GameOptions
from torreon.cli.output import print_json, words


def command(
    position: Annotated[
        str | None, typer.Option(metavar="POSITION", help="cli.solve.position")
    ] = None,
    forecast: Annotated[bool, typer.Option("--forecast", help="cli.solve.forecast")] = False,
    threads: Annotated[int | None, typer.Option(metavar="N", help="cli.solve.threads")] = None,
    as_json: AsJson = False,
    *,
    game_options: GameOptions,
) -> None:
    from torreon import api
    from torreon.cli import solve_report as report
    from torreon.solutions.machine import refuse
    from torreon.terminal.progress import solve_with_progress

    rules = game_options.load()
    # Before the solve, so that a slip in the position costs no wait.
    state = None if position is None else rules.parse(position)
    cached = api.cached_solution(rules) is not None
    if forecast:
        expected = api.forecast(rules)
        refuse(None if cached else expected.refusal)
        facts = report.forecast_facts(expected, cached)
        lines = report.forecast_lines(expected, cached, words())
    else:
        solution = solve_with_progress(rules, words(), threads)
        facts = report.solution_facts(solution, cached, state)
        if state is None:
            lines = report.solution_lines(solution, cached, words())
        else:
            lines = report.position_lines(solution, state, words())

    if as_json:
        print_json(facts)
    else:
        print(*lines, sep="\n")
