"""Draws Towers: the armies in their towers, and the two throws of an attack."""

from rich.text import Text

from torreon.engine import Die, Place, Roll
from torreon.games.towers.rules import TowersState
from torreon.terminal.blocks import Block, beside, block, centred, flow, large_die
from torreon.terminal.roster import Roster

_A_FLOOR = 3
_FEWEST_FLOORS = 2
_MOST_FLOORS = 5


def draw(state: TowersState, roster: Roster, width: int, playing: bool) -> Block:
    blocks = []
    for seat, army in enumerate(state.tally(), 1):
        row = [
            draw_place(state, place, roster, place == state.target) for place in state.places(seat)
        ]
        status = (
            roster("terminal.out") if state.is_out(seat) else roster("terminal.markers", count=army)
        )
        blocks.append(roster.burgh(seat, flow(row, width), status, playing and seat == state.seat))
    return flow(blocks, width, gap=4)


def draw_place(state: TowersState, place: Place, roster: Roster, targeted: bool = False) -> Block:
    markers, colour = state.markers(place), roster.colour(place.seat)
    lines = block(["▼"], "bold") if targeted else []
    if markers:
        lines += block(["█▄█▄█▄█", *_floors(markers)], colour)
    else:
        lines += block(["▗█▂ ▂▄▖"], "dim")
    lines += [
        Text("═╧═════╧═" if markers else "═" * 9, "dim"),
        Text(str(place), f"bold {colour}"),
        Text(str(markers), "bold" if markers else "dim"),
    ]
    return centred(lines)


def _floors(markers: int) -> list[str]:
    """Draws a tower's floors, the top one first. A plus stands for markers that do not fit."""
    floors = min(max(-(-markers // _A_FLOOR), _FEWEST_FLOORS), _MOST_FLOORS)
    rows = [" ".join("●" * min(markers - floor * _A_FLOOR, _A_FLOOR)) for floor in range(floors)]
    if markers > floors * _A_FLOOR:
        rows[-1] = "● + ●"
    return [f"│{row:^5}│" for row in reversed(rows)]


def draw_attack(state: TowersState, roll: Roll, roster: Roster, width: int) -> Block:
    if state.target is None:
        return []
    attack = roster("terminal.attack", total=sum(die.value for die in roll.dice))
    defence = roster("terminal.defence", total=sum(die.value for die in roll.defence))
    sides = [
        _side(roll.dice, attack, roster.colour(state.seat)),
        _side(roll.defence, defence, roster.colour(state.target.seat)),
    ]
    return flow(sides, width, gap=6)


def _side(thrown: tuple[Die, ...], caption: str, colour: str) -> Block:
    dice = beside([large_die(die.value) for die in thrown])
    for line in dice:
        line.stylize_before(colour)
    return centred([*dice, Text(caption, f"bold {colour}")])
