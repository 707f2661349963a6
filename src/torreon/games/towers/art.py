"""The drawings of Towers: a position for notebooks, and small pictures for the kit."""

from collections.abc import Sequence

from torreon.drawing import art
from torreon.drawing.figure import Figure, caption, column, row
from torreon.drawing.pen import WHITE, Pen, burgh_colour
from torreon.drawing.scene import ZOOM, Art, Burgh, Scene, label
from torreon.engine import Place, Roll, State
from torreon.engine.display import Facts
from torreon.engine.rulebook import Example
from torreon.games.towers.display import DISPLAY
from torreon.games.towers.display.board import TowerData, TowersBoard, describe
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.state import TowersState
from torreon.language import Catalogue

_WIDTH, _GROUND = 14, 25
_RUIN = Figure(
    _WIDTH, 11, lambda pen: pen.path("M1 11V1L4 3.5L6 0L9 5L11 3.5L13 6.5V11Z", "shade", weight=0.4)
)
# Where markers stand in the hall, from the ground up.
_STANDS = [(x, y) for y in (21.1, 17.2) for x in (5.5, 2.6, 8.4)]


def _scene(state: TowersState, words: Catalogue) -> Scene:
    board = describe(state)
    burghs = [
        Burgh({one["place"]: _scene_tower(one, seat) for one in burgh["towers"]})
        for seat, burgh in enumerate(board["burghs"], 1)
    ]
    return Scene(burghs, [label(note) for note in _notes(board, words)])


def _scene_tower(data: TowerData, seat: int) -> Figure:
    return tower(seat, data["markers"], "flame" if data["target"] else "stone").scaled(ZOOM)


def _notes(board: TowersBoard, words: Catalogue) -> list[str]:
    notes = [words("picture.left", markers=board["left"])] if board["left"] else []
    if board["dice"]:
        notes.append(words("picture.dice", dice=board["dice"]))
    if board["target"]:
        notes.append(words("picture.target", place=board["target"]))
    return notes


NOTEBOOK_ART = Art(_scene)


def illustrate(example: Example) -> Figure:
    before, after = example.before, example.after
    if not example.steps:
        return _towers(before, example.focus)
    throws = [
        _throw(DISPLAY.throw(state, step))
        for state, step in example.moments()
        if isinstance(step, Roll)
    ]
    if not throws and after.rolling:
        return _split(before.game.settings["dice"], DISPLAY.board(after)["dice"])
    result = _towers(after, example.focus)
    if after.winner:
        result = column(art.trophy().sized(14), _towers(after, example.focus[:1]))
    return art.before_and_after(
        _towers(before, example.focus[:1] if after.winner else example.focus),
        row(*throws, gap=5) if throws else None,
        result,
    )


def burgh_towers(state: State, seat: int, banner: int) -> Figure:
    towers = DISPLAY.board(state)["burghs"][seat - 1]["towers"]
    return row(*(tower(banner, one["markers"]) for one in towers), align=1)


def card_pictures(game: Towers) -> dict[str, Figure]:
    return {
        "split": _heap_of_dice(game.dice),
        "reinforce": art.picture("reinforce"),
        "attack": art.picture("attack"),
        "hold": tower(2, 3),
        "ruin": art.picture("raze"),
        "win": art.trophy(),
        "count" if game.supply is None else "supply": art.marker(1),
    }


def blank_dice(count: int) -> Figure:
    return row(*[art.die(None)] * count, gap=0.5)


def _heap_of_dice(count: int) -> Figure:
    """Returns blank dice, in two rows where one would be too wide for a card."""
    if count < 3:
        return blank_dice(count)
    return column(blank_dice(count // 2), blank_dice(count - count // 2), gap=0.5)


def shield(burgh: int) -> Figure:
    outline = "M0 0H34V20Q34 32 17 38Q0 32 0 20Z"
    return Figure(34, 38, lambda pen: pen.path(outline, burgh_colour(burgh), weight=1))


def tower(burgh: int, markers: int, wall: str = "stone") -> Figure:
    """Returns a tower with its count on a shield, and the first few markers in its hall."""

    def draw(pen: Pen) -> None:
        pen.path(f"M2 4L1 {_GROUND}H13L12 4Z", wall, weight=0.4)
        pen.path(art.battlements(0.5, 0, _WIDTH - 1, 4.5), "stone", weight=0.4)
        pen.path(f"M2.3 {_GROUND}V18.5Q2.3 15.5 7 15.5T11.7 18.5V{_GROUND}Z", "ivory", weight=0.3)
        for x, y in _STANDS[:markers]:
            art.marker(burgh).fit(pen, x, y, 3, 3.6)
        shield(burgh).fit(pen, 2.9, 5.3, 8.2, 9.2)
        pen.label(_WIDTH / 2, 9.2, markers, 5.6, WHITE, 7)

    body = Figure(_WIDTH, _GROUND, draw) if markers else _RUIN
    return column(body, art.plinth(burgh, _WIDTH), gap=0)


def _towers(state: State, places: Sequence[Place]) -> Figure:
    burghs = DISPLAY.board(state)["burghs"]
    towers = (tower(seat, burghs[seat - 1]["towers"][at]["markers"]) for seat, at in places)
    return row(*towers, align=1)


def _split(dice: int, reinforcing: int) -> Figure:
    groups = (("reinforce", reinforcing), ("attack", dice - reinforcing))
    return row(
        *(
            column(art.picture(verb).sized(14), blank_dice(count))
            for verb, count in groups
            if count
        ),
        gap=6,
    )


def _throw(throw: Facts) -> Figure:
    if "gains" in throw:
        gains = zip(throw["dice"], throw["gains"], strict=True)
        return row(*(column(art.die(face), caption(f"+{gain}", 5.5)) for face, gain in gains))
    sides = zip((throw["dice"], throw["defence"]), throw["sums"], strict=True)
    return column(
        *(row(*map(art.die, faces), caption(f"={total}", 5.5), gap=0.3) for faces, total in sides)
    )
