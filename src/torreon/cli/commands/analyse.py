"""`torreon analyse`: what any position is worth."""

from typing import Annotated

import typer

from torreon.cli.coaching import Solve, judge_for, print_answer
from torreon.cli.game_options import GameName, House, Preset, Settings, VariantFile, chosen_game
from torreon.cli.output import words


def command(
    game: GameName = None,
    position: Annotated[
        str | None, typer.Option(metavar="POSITION", help="cli.analyse.position")
    ] = None,
    solve: Solve = False,
    as_json: Annotated[bool, typer.Option("--json", help="cli.json")] = False,
    preset: Preset = None,
    variant: VariantFile = None,
    settings: Settings = None,
    house: House = None,
) -> None:
    from torreon.coach import hint
    from torreon.terminal.coach.hint import analyse

    rules = chosen_game(game, preset, variant, settings, house)
    state = rules.start() if position is None else rules.parse(position)
    judge = judge_for(rules, solve)
    if as_json:
        print_answer(judge, judge.basis_in(state), hint(state, judge))
    else:
        analyse(state, judge, words())
