"""Reads position text, and refuses a position that the rules cannot reach."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from torreon.engine.steps import read_place
from torreon.errors import unknown
from torreon.games.towers.rules.refusals import target_fault
from torreon.games.towers.rules.state import Phase, TowersState
from torreon.language import Message, quoted

if TYPE_CHECKING:
    from torreon.games.towers.rules.game import Towers

_PHASE_DETAILS = {
    "setup": ("left",),
    "choose": (),
    "reinforce": ("dice",),
    "place": ("left", "dice"),
    "aim": ("dice",),
    "attack": ("dice", "target"),
    "over": (),
}


def read_position(game: Towers, text: str) -> TowersState:
    armies_text, seat_text, phase_text = game.position_fields(text, 3)
    armies = tuple(
        tuple(game.position_number(text, word) for word in row.split(","))
        for row in armies_text.split("/")
    )
    seat = game.position_number(text, seat_text)

    phase, *words = phase_text.split(":")
    if phase not in _PHASE_DETAILS:
        raise game.unreadable(text, unknown("phase", phase, _PHASE_DETAILS))
    later: tuple[int, ...] = ()
    if phase == "setup" and len(words) == 1 + game.players - seat:
        later, words = tuple(game.position_number(text, word) for word in words[1:]), words[:1]
    details = dict(zip(_PHASE_DETAILS[phase], words, strict=False))
    target = read_place(details.get("target", ""))
    if len(words) != len(_PHASE_DETAILS[phase]) or (phase == "attack" and target is None):
        raise game.unreadable(text, Message("towers.position.phase", text=quoted(phase_text)))
    left = game.position_number(text, details.get("left", "0"))
    dice = game.position_number(text, details.get("dice", "0"))

    state = TowersState(game, armies, seat, cast(Phase, phase), left, dice, target, later)
    problem = (
        game.seating_fault(armies, game.towers, seat)
        or _survivor_fault(state)
        or supply_fault(state)
        or _phase_fault(state)
    )
    if problem:
        raise game.impossible(text, problem)
    return state


def _survivor_fault(state: TowersState) -> Message | None:
    if state.is_out(state.seat):
        return Message("towers.position.mover_out", seat=state.seat)
    survivors = sum(any(army) for army in state.armies)
    if (survivors == 1) != (state.phase == "over"):
        return Message("towers.position.over")
    return None


def supply_fault(state: TowersState) -> Message | None:
    supply = state.game.supply
    for seat, army in enumerate(state.armies, 1):
        held = sum(army) + (state.left if seat == state.seat else 0)
        if supply is not None and held > supply:
            return Message("towers.position.supply", seat=seat, held=held, supply=supply)
    return None


def _phase_fault(state: TowersState) -> Message | None:
    game = state.game
    if game.reaches_any_position and state.phase in ("setup", "place") and state.left:
        return None
    if state.phase == "setup":
        return _setup_fault(state)
    if state.phase == "place":
        most = 2 * (game.dice - state.dice)
        return None if 1 <= state.left <= most else Message("towers.position.place")
    if "dice" in _PHASE_DETAILS[state.phase] and not 1 <= state.dice <= game.dice:
        return Message("towers.position.dice", dice=state.dice, most=game.dice)
    return None if state.target is None else target_fault(state, state.target)


def _setup_fault(state: TowersState) -> Message | None:
    game = state.game
    for seat, (army, unplaced) in enumerate(zip(state.armies, state.unplaced, strict=True), 1):
        too_many = sum(army) + unplaced > game.markers or unplaced > game.spare
        out_of_turn = seat > state.seat and max(army) > 1
        if too_many or out_of_turn or not any(army) or not state.left:
            return Message("towers.position.setup", seat=seat, markers=game.markers)
    return None
