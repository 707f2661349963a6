"""The feats of The Three Towers."""

from torreon.engine.steps import Move, Step
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.state import ThreeTowersState as State
from torreon.games.three_towers.rules.tower import Tower
from torreon.table.honours import Feat


def _raised(step: Step, after: State, *verbs: str) -> Tower | None:
    """Returns the tower that the step has built on, if it is a move with one of these verbs."""
    return after.tower(step.places[0]) if isinstance(step, Move) and step.verb in verbs else None


def _finished(before: State, step: Step, after: State) -> int | None:
    tower = _raised(step, after, "build")
    return before.seat if tower and tower.finished else None


def _blast(before: State, step: Step, _: State) -> int | None:
    return before.seat if isinstance(step, Move) and step.verb in ("blast", "raze") else None


def _secured(before: State, step: Step, after: State) -> int | None:
    tower = _raised(step, after, "build", "cap")
    return before.seat if tower and tower.secured else None


def _staircase(before: State, step: Step, after: State) -> int | None:
    tower = _raised(step, after, "build", "cap")
    if not tower or not tower.finished:
        return None
    return before.seat if tower.top - tower.dice[0].value == len(tower.dice) - 1 else None


def _saved(before: State, _: Step, after: State) -> int | None:
    stopped = set(before.complete) - set(after.complete)
    return before.seat if before.last_chance and stopped and after.winner is None else None


def _run(before: State, step: Step, after: State) -> int | None:
    # Under a house rule, a move may be what brings the die to hand.
    completes = before.hand is None and after.runs[before.seat - 1] == RAZING_RUN
    return before.seat if completes else None


FEATS = (
    Feat("finished", _finished),
    Feat("blast", _blast),
    Feat("secured", _secured),
    Feat("staircase", _staircase),
    Feat("saved", _saved),
    Feat("run", _run),
)
