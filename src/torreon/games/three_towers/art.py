"""A position of The Three Towers: stacks of dice, the die in hand and the quarry."""

from torreon.games.three_towers.display.board import PlotData, describe
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.language import Catalogue
from torreon.pictures.scene import Art, Burgh, Scene
from torreon.pictures.shapes import (
    ART,
    OUTLINE,
    PALETTE,
    Figure,
    battlements,
    box,
    column,
    die,
    flag,
    label,
    row,
)

_DIE = 32
_PLINTH = Figure(42, 5, box(0, 0, 42, 5, PALETTE["shade"], rx=2, **OUTLINE))


def _scene(state: ThreeTowersState, words: Catalogue) -> Scene:
    board, sides = describe(state), state.game.sides
    burghs = [
        Burgh(
            {plot["place"]: _tower(plot, seat, sides) for plot in burgh["plots"]},
            words("picture.run", length=burgh["run"]) if burgh["run"] else "",
        )
        for seat, burgh in enumerate(board["burghs"], 1)
    ]
    quarry = board["quarry"].items()
    heaps = [_heap(colour if state.game.zombie else "plain", count) for colour, count in quarry]
    aside = [row([label(words("picture.quarry")), *heaps], 6)]
    if hand := board["hand"]:
        aside.insert(0, row([label(words("picture.hand")), die(hand, sides, _DIE)], 4))
    return Scene(burghs, aside)


def _tower(plot: PlotData, seat: int, sides: int) -> Figure:
    top = [flag(seat)] if plot["secured"] else []
    if plot["finished"]:
        top.append(battlements(_DIE + 4))
    dice = [die(one, sides, _DIE) for one in reversed(plot["dice"])]
    tower = column([*top, *dice, _PLINTH], -1)
    # Even empty plots have some sky over them.
    height = max(tower.height, 2 * _DIE)
    return Figure(tower.width, height, tower.at(0, height - tower.height))


def _heap(colour: str, count: int) -> Figure:
    fill = ART["dieColours"].get(colour, ART["dieColours"]["plain"])["fill"]
    corners = ((0, 10), (11, 10), (5.5, 0))
    stones = "".join(box(x, y, 10, 10, fill, rx=2, **OUTLINE) for x, y in corners)
    return row([Figure(21, 20, stones), label(str(count), 14)], 4)


NOTEBOOK_ART = Art(_scene)
