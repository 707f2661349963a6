"""A game's explanations of its moves. Without them, the coach names the resulting position.

A sentence states a fact about a move and never that it is good, so every legal move has one.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from torreon.bots import considered
from torreon.bots.hard.learnt import needs_learning
from torreon.engine import Game, Move, State
from torreon.engine.display import display_of
from torreon.engine.house.state import HouseState
from torreon.engine.series import as_command
from torreon.language import Message

_DRAGS_ON = Message("coach.stalling")


def _leads_to(state: State, after: State) -> Message:
    return Message("notation.leads_to", position=str(after))


def _in_notation(state: State, moves: Sequence[Move], after: State) -> tuple[Message, Message]:
    return Message("coach.series", moves=as_command(moves)), _leads_to(state, after)


@dataclass(frozen=True)
class Reasons:
    # The fact that matters most about a legal move.
    why: Callable[[Any, Move], Message] = lambda state, move: _leads_to(state, state.after(move))
    # What a roll brought, to lead from one state to the other.
    outcome: Callable[[Any, Any], Message] = _leads_to
    # The moves that an estimate may rate well only because they put off the end.
    stalling: Callable[[Any], Collection[Move]] = lambda state: ()
    # The series that interfaces offer ready-made. The coach prefers one as good as its own.
    ready_series: Callable[[Any], Sequence[Sequence[Move]]] = lambda state: ()
    # A name for a series of moves, and the fact that matters most about where it leads.
    describe_series: Callable[[Any, Sequence[Move], Any], tuple[Message, Message]] = _in_notation
    # Why the better move beats the one that was played, where `why` would speak of a third move.
    why_instead: Callable[[Any, Move, Move], Message | None] = lambda state, better, played: None
    why_not_stall: Message = _DRAGS_ON


def under_house_rules(own: Reasons) -> Reasons:
    """Uses a game's own reasons for plain moves under built-in rules, and else tells the move."""

    def holds(state: HouseState, *moves: Move) -> bool:
        return not needs_learning(state.game) and not any(map(state.house.adds, moves))

    def why(state: HouseState, move: Move) -> Message:
        if holds(state, move):
            return own.why(state.only_usual_moves(), move)
        if state.seat in state.after_legal(move).winners:
            return Message("house.coach.wins")
        return display_of(state).tell(state, move)[-1]

    def outcome(state: HouseState, after: HouseState) -> Message:
        if after.asked:
            offers = tuple(display_of(after).offer(after, move) for move in after.asked)
            return Message("house.coach.choice", moves=offers)
        return own.outcome(state, after) if holds(state) else _leads_to(state, after)

    def describe(state: HouseState, moves: Sequence[Move], after: State) -> tuple[Message, Message]:
        if holds(state, *moves):
            return own.describe_series(state.only_usual_moves(), moves, after)
        return _in_notation(state, moves, after)

    def stalling(state: HouseState) -> set[Move]:
        return set(state.moves()) - set(considered(state))

    return Reasons(why, outcome, stalling, describe_series=describe)


def reasons_of(game: Game) -> Reasons:
    return game.parts.reasons or Reasons()
