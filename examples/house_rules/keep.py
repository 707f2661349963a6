"""torreon play towers --house examples/house_rules/keep.py"""

from torreon.house.towers import Rule, State, Step


class Keep(Rule):
    name = "keep"
    text = "Tower A is your keep. A player whose keep falls is out."

    def after(self, state: State, step: Step) -> State:
        state = super().after(state, step)
        for seat in state.seats:
            keep, *others = state.places(seat)
            if not state.markers(keep):
                for place in others:
                    state = state.with_markers(place, 0)
        return state
