"""What the lab knows about a game besides its rules. Without it, the lab measures less."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, TypeAlias

from torreon.engine import Game, Move, Step
from torreon.playout.outcome import MOST_RULES

# The use of a house rule's own move is counted under this and its verb.
HOUSE_MOVE = "move_"

Settings: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Profile:
    # Seconds a turn. It is a guess at a family's pace, and every figure in minutes states it.
    pace: float = 10.0
    # Each seat's standing, by which someone at the table would say who is ahead.
    standings: Callable[[Any], Sequence[int]] | None = None
    # Setting up counts toward neither turns nor rounds.
    setting_up: Callable[[Any], bool] = lambda state: False
    # The rules whose use is counted, in the order in which the game's playout counts them.
    rules: tuple[str, ...] = ()
    rules_used: Callable[[Any, Step, Any], Mapping[str, bool]] = lambda before, step, after: {}

    # The settings that a search tries, with values that a family is likely to have pieces for.
    searched: Mapping[str, Sequence[int]] = field(default_factory=dict)
    # Further settings that follow from those.
    following: Callable[[Settings], Mapping[str, object]] = lambda settings: {}
    # Whether a variant is not worth proposing, however fair.
    dull: Callable[[Settings], bool] = lambda settings: False


def profile_of(game: Game | type[Game]) -> Profile:
    profile = game.parts.lab or Profile()
    if not isinstance(game, Game) or not game.house:
        return profile
    # Each rule's first verb comes before any rule's second, in case there is no room for all.
    by_rule = [known.verbs for known in game.house_rules]
    added = [HOUSE_MOVE + verb for verbs in zip_longest(*by_rule) for verb in verbs if verb]

    def rules_used(before: Any, step: Step, after: Any) -> Mapping[str, bool]:
        used = profile.rules_used(before, step, after)
        return {**used, HOUSE_MOVE + step.verb: True} if isinstance(step, Move) else used

    return replace(profile, rules=(*profile.rules, *added)[:MOST_RULES], rules_used=rules_used)
