"""What each person takes home from a finished game: the win, and their feats."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from torreon.engine.steps import Step
from torreon.table.table import Table


def feats_by_step(table: Table) -> Iterator[list[tuple[int, str]]]:
    """Yields the feats step by step, so that a host can do other work in between."""
    if not _counts(table):
        return
    play, feats = table.play, table.game.parts.feats
    # A seat can earn a feat in a rival's turn. It then goes to whoever played the seat last.
    stood_in: dict[int, bool] = {}
    states = (moment.state for moment in play.moments.between(0, len(play.steps) + 1))
    for index, (before, after) in enumerate(pairwise(states)):
        stood_in[before.seat] = play.stand_ins.made(before.seat, index + 1)
        earned = ((feat.earned_by(before, play.steps[index], after), feat.name) for feat in feats)
        yield [
            (seat, name)
            for seat, name in earned
            if seat and not stood_in.get(seat) and index >= play.reopened_at.get(seat, 0)
        ]


def honours(table: Table, earned: Collection[tuple[int, str]]) -> Iterator[tuple[bool, list[str]]]:
    """Yields whether each seat has won, and which of the `earned` feats it takes home."""
    for seat in table.game.seats:
        won = _counts(table) and seat in table.credited_winners()
        possible = [feat.name for feat in table.game.parts.feats if won or not feat.must_win]
        yield won, [name for name in possible if (seat, name) in earned]


def _counts(table: Table) -> bool:
    """Whether the game earns anything. A record could be reopened a step before the win."""
    play = table.play
    usual_start = table.game.start([player.head_start for player in table.players])
    played_here = play.now.rolls > 0 and (play.proof.from_step == 1 or play.restored)
    return play.result is not None and played_here and play.moments.start == usual_start


class Feat(NamedTuple):
    """`earned_by` takes a step between its two states, and gives the seat that earns it, if any.

    With `must_win`, it counts only if that seat goes on to win.
    """

    name: str
    earned_by: Callable[[Any, Step, Any], int | None]
    must_win: bool = False
