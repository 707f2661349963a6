"""Draws Towers: the armies in their towers, and the two throws of an attack."""

from rich.text import Text

from torreon.engine import Place, Roll, State
from torreon.engine.steps import read_place
from torreon.games.towers.display import DISPLAY
from torreon.games.towers.display.board import TowerData
from torreon.terminal.blocks import Block, beside, block, centred, flow, large_die
from torreon.terminal.roster import Roster

_A_FLOOR = 3
_FEWEST_FLOORS = 2
_MOST_FLOORS = 5


def draw(state: State, roster: Roster, width: int, playing: bool) -> Block:
    board = DISPLAY.board(state)
    blocks = []
    for seat, burgh in enumerate(board["burghs"], 1):
        towers, army = burgh["towers"], burgh["army"]
        row = [_tower(tower, roster.colour(seat), board["target"]) for tower in towers]
        status = roster("terminal.out") if burgh["out"] else roster("terminal.markers", count=army)
        blocks.append(roster.burgh(seat, flow(row, width), status, playing and seat == state.seat))
    return flow(blocks, width, gap=4)


def draw_place(state: State, place: Place, roster: Roster) -> Block:
    tower = DISPLAY.board(state)["burghs"][place.seat - 1]["towers"][place.column]
    return _tower(tower, roster.colour(place.seat), target=None)


def _tower(tower: TowerData, colour: str, target: str | None) -> Block:
    markers = tower["markers"]
    lines = block(["▼"], "bold") if tower["place"] == target else []
    if markers:
        lines += block(["█▄█▄█▄█", *_floors(markers)], colour)
    else:
        lines += block(["▗█▂ ▂▄▖"], "dim")
    lines += [
        Text("═╧═════╧═" if markers else "═" * 9, "dim"),
        Text(tower["place"], f"bold {colour}"),
        Text(str(markers), "bold" if markers else "dim"),
    ]
    return centred(lines)


def _floors(markers: int) -> list[str]:
    """Top floor first. The count under the tower says what does not fit in it."""
    floors = min(max(-(-markers // _A_FLOOR), _FEWEST_FLOORS), _MOST_FLOORS)
    rows = [" ".join("●" * min(markers - floor * _A_FLOOR, _A_FLOOR)) for floor in range(floors)]
    if markers > floors * _A_FLOOR:
        rows[-1] = "● + ●"
    return [f"│{row:^5}│" for row in reversed(rows)]


def draw_attack(state: State, roll: Roll, roster: Roster, width: int) -> Block:
    throw = DISPLAY.throw(state, roll)
    target = read_place(throw.get("target", ""))
    if target is None:
        return []
    attack, defence = throw["sums"]
    sides = [
        _side(throw["dice"], roster("terminal.attack", total=attack), roster.colour(state.seat)),
        _side(
            throw["defence"], roster("terminal.defence", total=defence), roster.colour(target.seat)
        ),
    ]
    return flow(sides, width, gap=6)


def _side(faces: list[int], caption: str, colour: str) -> Block:
    dice = beside([large_die(face) for face in faces])
    for line in dice:
        line.stylize_before(colour)
    return centred([*dice, Text(caption, f"bold {colour}")])
