"""A game's sentences of why. Without them, the coach names the position that a step leads to.

A sentence states a fact about a move and never that it is good, so every legal move has one.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from torreon.games import Game, Move, State
from torreon.games.parts import Part
from torreon.language import Message


def _leads_to(state: State, after: State) -> Message:
    return Message("notation.leads_to", position=str(after))


@dataclass(frozen=True)
class Reasons:
    # The fact that matters most about a legal move.
    why: Callable[[Any, Move], Message] = lambda state, move: _leads_to(state, state.after(move))
    # What a roll brought, to lead from one state to the other.
    outcome: Callable[[Any, Any], Message] = _leads_to
    # The moves that an estimate may rate well only because they put off the end.
    stalling: Callable[[Any], Collection[Move]] = lambda state: ()


_REASONS = Part[Reasons]("coach.{game}.reasons", "REASONS")


def reasons_of(game: Game) -> Reasons:
    return _REASONS.of(game) or Reasons()
