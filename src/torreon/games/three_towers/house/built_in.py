"""Our own house rules for The Three Towers."""

from torreon.engine import Die, Move, Roll, Step
from torreon.engine.display import tower_name
from torreon.engine.steps import GREEN, RED, YELLOW
from torreon.games.three_towers.house.interface import Rule, State
from torreon.games.three_towers.rules.words import die_name
from torreon.language import Message

_KEEPING = {GREEN: "keep", YELLOW: "keep-yellow", RED: "keep-red"}
_KEPT = {verb: colour for colour, verb in _KEEPING.items()}


def keeping(die: Die) -> Move:
    return Move(_KEEPING[die.colour], number=die.value)


def kept_die(move: Move) -> Die | None:
    """Returns the die that a move of `two-dice` keeps."""
    colour = _KEPT.get(move.verb)
    return None if colour is None or move.number is None else Die(move.number, colour)


class TwoDice(Rule):
    name = "two-dice"
    text = Message("house.two-dice.text")
    verbs = ("keep 5", "keep-yellow 3", "keep-red 5")
    _rewords = ("turn.gist", "turn.roll")

    def dice(self, state: State) -> int:
        return 1 if state.borrowing or sum(state.quarry.values()) == 1 else 2

    def after(self, state: State, step: Step) -> State:
        if isinstance(step, Roll) and len(set(step.dice)) > 1:
            return state.ask(map(keeping, step.dice))
        if isinstance(step, Roll):
            return super().after(state, Roll(step.dice[:1]))
        die = kept_die(step)
        return super().after(state, step if die is None else Roll((die,)))

    def label(self, state: State, move: Move) -> Message:
        die = kept_die(move)
        assert die is not None
        return Message("house.two-dice.offer", die=die_name(die))


class Steal(Rule):
    name = "steal"
    text = Message("house.steal.text")
    verbs = ("steal 2a 1b",)

    def moves(self, state: State) -> list[Move]:
        if not state.six:
            return super().moves(state)
        steals = [
            self.move("steal", theirs, ours)
            for rival in state.rivals
            for theirs in state.places(rival)
            if (tower := state.tower(theirs)).dice and not tower.secured
            for ours in state.places(state.seat)
            if state.tower(ours).takes(tower.dice[-1])
        ]
        return super().moves(state) + steals

    def after(self, state: State, step: Step) -> State:
        if isinstance(step, Roll) or step.verb != "steal":
            return super().after(state, step)
        theirs, ours = step.places
        *left, stolen = state.tower(theirs).dice
        state = state.with_tower(theirs, left).with_tower(ours, [*state.tower(ours).dice, stolen])
        return state.with_turn(state.seat % self.game.players + 1)

    def label(self, state: State, move: Move) -> Message:
        theirs, ours = move.places
        return Message(
            "house.steal.offer",
            top=state.tower(theirs).top,
            tower=tower_name(theirs),
            letter=ours.letter.upper(),
        )


class Equal(Rule):
    name = "equal"
    text = Message("house.equal.text")
    _rewords = ("build.gist", "build.rise", "swap.exchange", "cap.gist", "cap.replace")

    def fits(self, below: tuple[int, ...], value: int) -> bool:
        last = len(below) + 1 == self.game.settings["height"]
        six = value >= self.game.settings["sides"]
        return (not below or value >= below[-1]) and (last or not six)


RULES = (TwoDice, Steal, Equal)
