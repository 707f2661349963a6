"""What each person takes home from a finished game: the win, and their feats."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple, TypedDict

from torreon.engine.steps import Step
from torreon.table.table import Table


class SeatHonours(TypedDict):
    won: bool
    feats: list[str]


class Honours(TypedDict):
    """Each seat's win and feats. A game that is unfinished or was imported gives none."""

    seats: list[SeatHonours]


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
        yield [(seat, name) for seat, name in earned if seat and not stood_in.get(seat)]


def summed_up(table: Table, by_step: Iterable[list[tuple[int, str]]]) -> Honours:
    earned = {each for step in by_step for each in step}
    seats: list[SeatHonours] = []
    for seat, (player, wins) in enumerate(zip(table.line_up(), table.scores(), strict=True), 1):
        won = _counts(table) and wins > player.wins
        possible = [feat.name for feat in table.game.parts.feats if won or not feat.must_win]
        seats.append({"won": won, "feats": [name for name in possible if (seat, name) in earned]})
    return {"seats": seats}


def _counts(table: Table) -> bool:
    """Whether the game earns anything. A record could be reopened a step before the win."""
    play = table.play
    usual_start = table.game.start([player.head_start for player in table.players])
    from_start = play.proof.from_step == 1 and play.moments.start == usual_start
    return play.result is not None and play.rolled_here and from_start


class Feat(NamedTuple):
    """`earned_by` takes a step between its two states, and gives the seat that earns it, if any.

    With `must_win`, it counts only if that seat goes on to win.
    """

    name: str
    earned_by: Callable[[Any, Step, Any], int | None]
    must_win: bool = False
