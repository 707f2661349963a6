"""What the lab measures and searches in The Three Towers."""

from torreon.engine import Move, Step
from torreon.games.three_towers.rules import ThreeTowersState
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.lab.profile import Profile


def _dice_built(state: ThreeTowersState) -> list[int]:
    return [sum(len(tower.dice) for tower in burgh) for burgh in state.burghs]


def _rules_used(before: ThreeTowersState, step: Step, after: ThreeTowersState) -> dict[str, bool]:
    # Under a house rule, a move may be what brings the die to hand.
    third_six = before.hand is None and after.runs[after.seat - 1] == RAZING_RUN
    if isinstance(step, Move):
        rescue = len(after.complete) < len(before.complete)
        return {step.verb: True, "rescue": rescue, "three_sixes": third_six}
    return {
        "three_sixes": third_six,
        "last_chance": before.last_chance,
        "empty_quarry": before.borrowing,
    }


PROFILE = Profile(
    pace=10.0,
    standings=_dice_built,
    rules=(
        "again",
        "cap",
        "swap",
        "blast",
        "three_sixes",
        "raze",
        "last_chance",
        "rescue",
        "empty_quarry",
    ),
    rules_used=_rules_used,
    searched={"sides": (4, 6, 8, 10, 12), "height": (2, 3, 4, 5), "towers": range(1, 7)},
)
