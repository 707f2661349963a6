"""How a game with house rules is shown: its own display, and plain words for all that is new."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from torreon.engine.display import Display, Facts, Risk
from torreon.engine.house.state import HouseState
from torreon.engine.steps import Move, Place, Step
from torreon.errors import HouseRuleError
from torreon.language import Message, seat_name


def with_house_moves(own: Display) -> Display:
    """Extends a game's display to the moves that house rules add.

    `own` is asked only about the game's own moves, and never while a rule asks a question.
    """

    def choices(state: HouseState) -> Facts:
        """`house` lists the moves that the game's own controls do not offer."""
        if (usual := state.only_usual_moves().moves()) or state.rolling:
            # If a move would fail, its plain button still lets it be tried and the fault be told.
            with suppress(HouseRuleError):
                added = (move for move in state.moves() if move not in usual)
                undrawn = [str(move) for move in added if not state.house.has_picture(move)]
                return {**own.choices(state), "house": undrawn}
        return {"house": [str(move) for move in state.moves()]}

    def tell(state: HouseState, step: Step) -> list[Message]:
        narrated = state.house.say("narration", state, step)
        if isinstance(step, Move) and state.house.adds(step):
            return (own.tell_added(state, step) or [told(state, step)]) + narrated
        return own.tell(state, step) + narrated

    def tell_series(state: HouseState, steps: Sequence[Step]) -> list[Message]:
        if isinstance(steps[0], Move) and state.house.adds(steps[0]):
            return []
        story = own.tell_series(state, steps)
        for step in steps if story else ():
            story += state.house.say("narration", state, step)
            state = state.after(step)
        return story

    def offer(state: HouseState, move: Move) -> Message:
        return label(state, move) if state.house.adds(move) else own.offer(state, move)

    def notices(state: HouseState) -> list[Message]:
        if state.rolling or state.only_usual_moves().moves():
            with suppress(HouseRuleError):
                return own.notices(state)
        return []

    def risks(state: HouseState) -> dict[Move, Risk]:
        if state.only_usual_moves().moves():
            with suppress(HouseRuleError):
                return own.risks(state)
        return {}

    return replace(
        own,
        choices=choices,
        tell=tell,
        tell_series=tell_series,
        offer=offer,
        notices=notices,
        reminders=reminders,
        tower_labels=tower_labels,
        risks=risks,
        advances=lambda before, after: before.memory != after.memory or own.advances(before, after),
    )


def tower_labels(state: HouseState) -> dict[Place, list[Message]]:
    if not state.house.labels_towers:
        return {}
    return {
        place: labels
        for seat in state.seats
        for place in state.places(seat)
        if (labels := state.house.say("tower_label", state, place))
    }


def reminders(state: HouseState) -> list[Message]:
    """Lists the memories, apart from those that a tower's label already shows."""
    if state.winner is not None or not state.memory:
        return []
    labels = tower_labels(state)

    # Memories have no owner, so one counts as shown if a label would differ without it.
    def is_shown(name: str) -> bool:
        without = state.remember(name, 0)
        return any(state.house.say("tower_label", without, at) != labels[at] for at in labels)

    rest = tuple(f"{name} = {value}" for name, value in state.memory.items() if not is_shown(name))
    return [Message("house.notice.memory", memories=rest)] if rest else []


def told(state: HouseState, move: Move) -> Message:
    return Message("notation.told", who=seat_name(state.seat), step=label(state, move))


def label(state: HouseState, move: Move) -> Message:
    """Returns a move's label, or the fault in its rule's `label`, which must not stop play."""
    try:
        return state.house.label(state, move)
    except HouseRuleError as error:
        return Message("house.fault.label", move=str(move), problem=error.message)
