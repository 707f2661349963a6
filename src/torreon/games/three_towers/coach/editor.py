"""Sets up a position of The Three Towers."""

from collections.abc import Iterable, Sequence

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
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.rules import ThreeTowersState as State
from torreon.games.three_towers.rules.position import possible_runs
from torreon.games.three_towers.rules.words import die_name
from torreon.language import Message, seat_name

NO_DIE = "-"


class ThreeTowersEditor(Editor):
    def tools(self, state: State) -> list[CoachChoice]:
        return [*_dice(state, state.game.bag), choice("lower", Message("coach.edit.lower"))]

    def fields(self, state: State) -> list[CoachField]:
        hands = [choice(NO_DIE, Message("coach.edit.no_die")), *_dice(state, state.drawable())]
        runs = [
            number_field(
                f"run{seat}",
                Message("coach.edit.run", who=seat_name(seat)),
                run,
                possible_runs(state, seat),
            )
            for seat, run in enumerate(state.runs, 1)
        ]
        hand = field("hand", Message("coach.edit.hand"), _hand(state), hands)
        return [seat_field(state), hand, *runs]

    def with_tool(self, state: State, place: Place, tool: str) -> list[str]:
        dice = [str(die) for die in state.tower(place).dice]
        changed = dice[:-1] if tool == "lower" else [*dice, tool]
        rows = [[str(tower) for tower in burgh] for burgh in state.burghs]
        rows[place.seat - 1][place.column] = ".".join(changed) or "-"
        plots = "/".join(",".join(row) for row in rows)
        return [
            _text(plots, state.seat, state.runs, _hand(state)),
            _text(plots, state.seat, _runs_before_roll(state), NO_DIE),
        ]

    def with_field(self, state: State, name: str, value: str) -> list[str]:
        plots, runs = str(state).split()[0], _runs_before_roll(state)
        if name == "seat":
            return [_text(plots, int(value), runs, NO_DIE)]
        if name == "hand" and value == NO_DIE:
            return [_text(plots, state.seat, runs, NO_DIE)]
        if name == "hand":
            six = int(value.rstrip("yr")) >= state.game.sides
            runs[state.seat - 1] = runs[state.seat - 1] + 1 if six else 0
            return [_text(plots, state.seat, runs, value)]
        runs = list(state.runs)
        runs[int(name.removeprefix("run")) - 1] = int(value)
        return [_text(plots, state.seat, runs, _hand(state))]


def _dice(state: State, colours: Iterable[str]) -> list[CoachChoice]:
    return [
        choice(
            str(roll.dice[0]),
            Message("coach.number", number=die_name(roll.dice[0])),
            DISPLAY.throw(state, roll)["die"],
        )
        for colour in colours
        for roll in state.game.rolls[colour]
    ]


def _runs_before_roll(state: State) -> list[int]:
    runs = list(state.runs)
    if state.hand is not None and runs[state.seat - 1]:
        runs[state.seat - 1] -= 1
    return runs


def _hand(state: State) -> str:
    return NO_DIE if state.hand is None else str(state.hand)


def _text(plots: str, seat: int, runs: Sequence[int], hand: str) -> str:
    return f"{plots} {seat} {','.join(map(str, runs))} {hand}"


EDITOR = ThreeTowersEditor()
