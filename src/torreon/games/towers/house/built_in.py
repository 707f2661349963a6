"""Our own house rules for Towers."""

from torreon.engine import Move, Roll, Step
from torreon.games.towers.house.interface import Rule, State
from torreon.language import Message

PLUNDER = 2
REBUILDING_COST = 3


class Plunder(Rule):
    name = "plunder"
    text = Message("house.plunder.text")

    def after(self, state: State, step: Step) -> State:
        after = super().after(state, step)
        emptied = state.target is not None and not after.markers(state.target)
        if emptied and after.winner is None:
            return after.with_turn(state.seat).with_left(PLUNDER)
        return after


class Rebuild(Rule):
    name = "rebuild"
    text = Message("house.rebuild.text")
    verbs = ("rebuild 1b",)
    _rewords = ("ruin.gist", "ruin.for_good", "reinforce.standing")

    def moves(self, state: State) -> list[Move]:
        moves = super().moves(state)
        if state.phase == "place" and state.left >= REBUILDING_COST:
            ruins = [place for place in state.places(state.seat) if not state.markers(place)]
            moves += [self.move("rebuild", place) for place in ruins]
        return moves

    def after(self, state: State, step: Step) -> State:
        if isinstance(step, Roll) or step.verb != "rebuild":
            return super().after(state, step)
        return state.with_markers(step.places[0], 1).with_left(state.left - REBUILDING_COST)

    def label(self, state: State, move: Move) -> Message:
        return Message("house.rebuild.offer", letter=move.places[0].letter.upper())


RULES = (Plunder, Rebuild)
