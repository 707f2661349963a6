"""What the lab measures and searches in Towers."""

from torreon.engine import Move, Step
from torreon.games.towers.rules import TowersState
from torreon.lab.profile import Profile


def _rules_used(before: TowersState, step: Step, after: TowersState) -> dict[str, bool]:
    if isinstance(step, Move):
        dice = (step.number or 0) if step.verb == "reinforce" else 0
        return {"reinforce": dice > 0, "split": 0 < dice < before.game.dice}
    amount = before.yield_of(step)
    if before.target is None:
        return {"supply_full": before.room is not None and amount > before.room}
    held = before.markers(before.target)
    return {"repelled": not amount, "tower_falls": amount >= held, "overkill": amount > held}


PROFILE = Profile(
    pace=20.0,
    standings=TowersState.tally,
    setting_up=lambda state: state.phase == "setup",
    rules=("reinforce", "split", "repelled", "tower_falls", "overkill", "supply_full"),
    rules_used=_rules_used,
    searched={
        "towers": range(1, 6),
        "markers": (4, 6, 8, 10, 15, 20, 30, 40, 60),
        "dice": (2, 3, 4),
        "defence": (1, 2, 3),
    },
    # Without a supply, people can make a game endless however promptly the bots end it.
    following=lambda settings: {"supply": settings["markers"]},
    # It is fair only because nearly every attack fails.
    dull=lambda settings: settings["defence"] > settings["dice"],
)
