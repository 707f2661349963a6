"""A position of Towers: each tower with its markers, and what the turn has come to."""

from torreon.games.towers.display.board import TowerData, TowersBoard, describe
from torreon.games.towers.rules.state import TowersState
from torreon.language import Catalogue
from torreon.pictures.scene import Art, Burgh, Scene
from torreon.pictures.shapes import (
    ART,
    OUTLINE,
    PALETTE,
    Figure,
    battlements,
    box,
    burgh_colour,
    column,
    element,
    label,
    text,
)

_WIDTH, _HEIGHT = 42, 78
_MARKERS_IN_A_ROW, _MOST_MARKERS = 3, 9
_RUIN = "M0 26 V8 H8 V0 H15 V11 H23 V17 H32 V9 H42 V26 Z"


def _scene(state: TowersState, words: Catalogue) -> Scene:
    board = describe(state)
    burghs = [
        Burgh({tower["place"]: _tower(tower, seat) for tower in burgh["towers"]})
        for seat, burgh in enumerate(board["burghs"], 1)
    ]
    return Scene(burghs, [label(note) for note in _notes(board, words)])


def _notes(board: TowersBoard, words: Catalogue) -> list[str]:
    notes = [words("picture.left", markers=board["left"])] if board["left"] else []
    if board["dice"]:
        notes.append(words("picture.dice", dice=board["dice"]))
    if board["target"]:
        notes.append(words("picture.target", place=board["target"]))
    return notes


def _tower(tower: TowerData, seat: int) -> Figure:
    count = tower["markers"]
    if not count:
        return Figure(_WIDTH, 26, element("path", d=_RUIN, fill=PALETTE["shade"], **OUTLINE))
    wall = box(0, 0, _WIDTH, _HEIGHT, PALETTE["flame" if tower["target"] else "stone"], **OUTLINE)
    wall += text(str(count), _WIDTH / 2, 15, min(19, 60 / len(str(count))), font_weight="bold")
    for number in range(min(count, _MOST_MARKERS)):
        floor, place = divmod(number, _MARKERS_IN_A_ROW)
        moved = f"translate({3 + 12 * place} {_HEIGHT - 17 - 16 * floor}) scale(.6)"
        wall += element("path", d=ART["marker"], fill=burgh_colour(seat), transform=moved)
    return column([battlements(_WIDTH + 6), Figure(_WIDTH, _HEIGHT, wall)], 0)


NOTEBOOK_ART = Art(_scene)
