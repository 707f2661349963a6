"""Why a step is refused. Tests hold these answers to the list of legal moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from torreon.engine.steps import Die, Move, Place, Roll
from torreon.games.towers.rules.odds import FACES, SIDES
from torreon.language import Message

if TYPE_CHECKING:
    from torreon.games.towers.rules.state import TowersState

_VERB_OF_PHASE = {"setup": "add", "place": "add", "choose": "reinforce", "aim": "attack"}
_REAL_DICE = frozenset(Die(face) for face in FACES)


def roll_fault(state: TowersState, roll: Roll) -> Message | None:
    if len(roll.dice) != state.thrown or len(roll.defence) != state.defending:
        example = Roll((Die(4),) * state.thrown, (Die(2),) * state.defending)
        key = f"towers.refusal.{state.phase}_dice"
        return Message(key, count=state.thrown, defence=state.defending, example=str(example))
    for die in roll.dice + roll.defence:
        if die not in _REAL_DICE:
            return Message("refusal.no_face", value=str(die), sides=SIDES)
    return None


def move_fault(state: TowersState, move: Move) -> Message | None:
    """Says why a move is not allowed in a phase that has moves, or returns None if it is."""
    verb = _VERB_OF_PHASE[state.phase]
    if move.verb != verb:
        return Message(f"towers.refusal.now_{verb}")
    if verb == "reinforce":
        if move in state.game.splits:
            return None
        return Message("towers.refusal.split", count=state.game.dice)
    if len(move.places) != 1:
        return Message("refusal.not_listed")
    if verb == "attack":
        return target_fault(state, move.places[0])
    if move.places[0].seat != state.seat:
        return Message("towers.refusal.not_yours")
    return _ruin_fault(state, move.places[0])


def target_fault(state: TowersState, place: Place) -> Message | None:
    if place.seat == state.seat:
        return Message("refusal.own_tower")
    return _ruin_fault(state, place)


def _ruin_fault(state: TowersState, place: Place) -> Message | None:
    game = state.game
    if not (1 <= place.seat <= game.players and 0 <= place.column < game.towers):
        return Message("towers.refusal.no_tower", place=str(place))
    return None if state.markers(place) else Message("towers.refusal.ruin")
