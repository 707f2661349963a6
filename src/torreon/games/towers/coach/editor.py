"""Sets up a position of Towers."""

from typing import cast

from torreon.coach.editor import (
    CoachChoice,
    CoachField,
    Editor,
    choice,
    field,
    number_field,
    seat_field,
)
from torreon.engine import Place
from torreon.engine.display import tower_name
from torreon.engine.steps import read_place
from torreon.games.towers.rules import TowersState as State
from torreon.games.towers.rules.state import Armies, Phase
from torreon.language import Message

_STEPS = (-5, -1, 1, 5)
_PHASES_OF_A_TURN = ("choose", "reinforce", "place", "aim", "attack")
_MOST_FROM_A_DIE = 2


class TowersEditor(Editor):
    def tools(self, state: State) -> list[CoachChoice]:
        return [
            choice(str(step), Message("coach.number", number=f"{step:+}".replace("-", "−")))
            for step in _STEPS
        ]

    def fields(self, state: State) -> list[CoachField]:
        phase, dice = state.phase, state.game.dice
        phases = [phase] if phase == "over" else dict.fromkeys((*_PHASES_OF_A_TURN, phase))
        choices = [choice(name, Message(f"coach.edit.phase.{name}")) for name in phases]
        fields = [seat_field(state), field("phase", Message("coach.edit.phase"), phase, choices)]
        if phase == "place":
            lefts = range(1, _most_left(state, state.dice) + 1)
            fields.append(number_field("left", Message("coach.edit.left"), state.left, lefts))
            fields.append(number_field("dice", Message("coach.edit.kept"), state.dice, range(dice)))
        elif state.dice:
            counts = range(1, dice + 1)
            fields.append(number_field("dice", Message("coach.edit.dice"), state.dice, counts))
        if state.target:
            targets = [choice(str(place), tower_name(place)) for place in _targets(state)]
            fields.append(field("target", Message("coach.edit.target"), str(state.target), targets))
        return fields

    def with_tool(self, state: State, place: Place, tool: str) -> list[str]:
        rows = [list(army) for army in state.armies]
        rows[place.seat - 1][place.column] = max(state.markers(place) + int(tool), 0)
        armies = tuple(map(tuple, rows))
        standing = [seat for seat, army in enumerate(armies, 1) if any(army)]
        seat = state.seat if state.seat in standing else next(iter(standing), state.seat)
        later = state.unplaced[seat:] if state.phase == "setup" else ()
        same = State(
            state.game, armies, seat, state.phase, state.left, state.dice, state.target, later
        )
        return [str(same), _turn_start(state, armies, seat)]

    def with_field(self, state: State, name: str, value: str) -> list[str]:
        if name == "seat":
            return [_turn_start(state, state.armies, int(value))]
        if name == "phase":
            return [str(state if value == state.phase else _in_phase(state, cast(Phase, value)))]
        dice = int(value) if name == "dice" else state.dice
        left = min(int(value) if name == "left" else state.left, _most_left(state, dice))
        target = read_place(value) if name == "target" else state.target
        return [str(State(state.game, state.armies, state.seat, state.phase, left, dice, target))]


def _turn_start(state: State, armies: Armies, seat: int) -> str:
    contested = sum(any(army) for army in armies) > 1
    return str(State(state.game, armies, seat, "choose" if contested else "over"))


def _in_phase(state: State, phase: Phase) -> State:
    left, dice = (1, 0) if phase == "place" else (0, state.game.dice)
    target = _targets(state)[0] if phase == "attack" else None
    return State(state.game, state.armies, state.seat, phase, left, dice, target)


def _most_left(state: State, kept: int) -> int:
    return _MOST_FROM_A_DIE * (state.game.dice - kept)


def _targets(state: State) -> list[Place]:
    places = (place for row in state.game.places for place in row)
    return [place for place in places if place.seat != state.seat and state.markers(place)]


EDITOR = TowersEditor()
