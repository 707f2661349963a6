"""Each game's sentences of why, looked up by its name.

A sentence states a fact about a move and never that it is good, so every legal move has one.
"""

from collections.abc import Collection, Mapping
from typing import Any, Protocol

from torreon.coach.reasons import three_towers, towers
from torreon.games import Move
from torreon.language import Message


class Reasons(Protocol):
    def why(self, state: Any, move: Move) -> Message:
        """The fact that matters most about a legal move."""

    def outcome(self, state: Any, after: Any) -> Message:
        """What a roll brought, to lead from one state to the other."""

    def stalling(self, state: Any) -> Collection[Move]:
        """The moves that an estimate may rate well only because they put off the end."""


REASONS: Mapping[str, Reasons] = {"three-towers": three_towers, "towers": towers}
