"""`torreon review`: a saved game's mistakes, and luck against skill."""

from dataclasses import replace
from typing import Annotated

import typer

from torreon.cli.coaching import Solve, judge_for, print_answer
from torreon.cli.game_options import AsJson, RecordFile, RecordHouse, opened_record
from torreon.cli.output import words
from torreon.errors import SettingsError
from torreon.language import Message, quoted
from torreon.records import Record


def command(
    file: RecordFile,
    solve: Solve = False,
    retry: Annotated[int | None, typer.Option(metavar="STEP", help="cli.review.retry")] = None,
    as_json: AsJson = False,
    house: RecordHouse = None,
) -> None:
    from torreon.coach.reviews import rounded
    from torreon.table import Opening
    from torreon.terminal.coach.review import review_with_progress, show_review
    from torreon.terminal.play import play
    from torreon.terminal.progress import solve_with_progress
    from torreon.terminal.saver import for_shell

    if retry is not None and as_json:
        raise SettingsError(Message("cli.review.error.retry_json"))
    record = opened_record(file, house)
    if retry is not None:
        earlier = _just_before(record, retry)
        if solve and not record.game.house:
            solve_with_progress(record.game, words())  # Hints are then exact.
        play(Opening(record=earlier, pace=""), words(), seed=None, save=None, resumed=None)
        return
    judge = judge_for(record.game, solve)
    found = review_with_progress(record, judge, words())
    if as_json:
        print_answer(judge, judge.basis, rounded(found))
    else:
        show_review(record, found, judge, words(), f"torreon review {for_shell(file)} --retry")


def _just_before(record: Record, step: int) -> Record:
    """Cuts the game before a step, and drops its dice. If only bots played, a person moves."""
    from torreon.terminal.coach.review import people_in

    if not 1 <= step <= len(record.steps):
        problem = Message("cli.review.error.step", count=len(record.steps), step=quoted(step))
        raise SettingsError(problem)
    earlier = Record(record.start, record.steps[: step - 1])
    people = people_in(record) or [earlier.end().seat]
    players = [
        replace(player, bot=None, stand_in=False) if seat in people else player
        for seat, player in enumerate(record.players, 1)
    ]
    return replace(earlier, players=tuple(players))
