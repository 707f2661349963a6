"""The drawings of The Three Towers: a position for notebooks, and small pictures for the kit."""

from collections.abc import Sequence

from torreon.drawing import art
from torreon.drawing.art import DIE
from torreon.drawing.figure import Figure, column, row
from torreon.drawing.pen import Pen
from torreon.drawing.scene import ZOOM, Art, Burgh, Scene, label
from torreon.engine import Place, Roll, State
from torreon.engine.rulebook import Example
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.display.board import PlotData, describe
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.language import Catalogue

_BATTLEMENTS = 3.6
_FLAG = 7


def _scene(state: ThreeTowersState, words: Catalogue) -> Scene:
    board, game = describe(state), state.game
    burghs = [
        Burgh(
            {plot["place"]: _tower(game, seat, plot).scaled(ZOOM) for plot in burgh["plots"]},
            words("picture.run", length=burgh["run"]) if burgh["run"] else "",
        )
        for seat, burgh in enumerate(board["burghs"], 1)
    ]
    quarry = board["quarry"].items()
    heaps = [_heap(colour if game.zombie else "plain", count) for colour, count in quarry]
    aside = [row(label(words("picture.quarry")), *heaps, gap=6)]
    if hand := board["hand"]:
        die = art.thrown_die(hand, game.sides).scaled(ZOOM)
        aside.insert(0, row(label(words("picture.hand")), die, gap=4))
    return Scene(burghs, aside)


NOTEBOOK_ART = Art(_scene)


def _heap(colour: str, count: int) -> Figure:
    stone = art.die(None, colour=colour)
    return row(column(stone, row(stone, stone), gap=0), label(str(count), 14), gap=4)


def illustrate(game: ThreeTowers, example: Example) -> Figure:
    before, after, places = example.before, example.after, example.focus
    dice = [
        art.thrown_die(DISPLAY.throw(state, step)["die"], game.sides)
        for state, step in example.moments()
        if isinstance(step, Roll)
    ]
    if example.refused:
        dice = [art.crossed(dice[0])]
    if after.winner:
        dice = [art.trophy()]
    return art.before_and_after(
        towers(game, before, places), column(*dice, gap=0.5), towers(game, after, places)
    )


def towers(game: ThreeTowers, state: State, places: Sequence[Place]) -> Figure:
    return row(*(_tower(game, place.seat, _plot(state, place)) for place in places), align=1)


def burgh_towers(game: ThreeTowers, state: State, seat: int, banner: int) -> Figure:
    plots = (_plot(state, Place(seat, at)) for at in range(game.plots))
    return row(*(_tower(game, banner, plot) for plot in plots), align=1)


def card_pictures(game: ThreeTowers) -> dict[str, Figure]:
    six = art.die(game.sides, game.sides, six=True)
    zombie = {"zombie": art.die(2, game.sides, "red", value=3)} if game.zombie else {}
    room = {"room": art.die(game.masonry.ceiling(1), game.sides)}
    return {
        "build": column(art.die(2, game.sides), art.die(1, game.sides), gap=0),
        **({"dead_ends": art.picture("blocked")} if game.dead_ends else room),
        **zombie,
        "secure": art.picture("build"),
        **{verb: art.picture(verb) for verb in ("cap", "swap", "blast", "again", "raze")},
        "last_chance": six,
    }


def _plot(state: State, place: Place) -> PlotData:
    plot: PlotData = DISPLAY.board(state)["burghs"][place.seat - 1]["plots"][place.column]
    return plot


def _tower(game: ThreeTowers, burgh: int, plot: PlotData) -> Figure:
    width = DIE + 2
    roof = _BATTLEMENTS * plot["finished"] + _FLAG * plot["secured"]
    ground = roof + DIE * game.height

    def draw(pen: Pen) -> None:
        if plot["secured"]:
            with pen.at(width / 2 - 1, 0):
                art.flag(burgh).draw(pen)
        if plot["finished"]:
            pen.path(art.battlements(0, roof - _BATTLEMENTS, width, ground), "stone", weight=0.4)
        for level in range(game.height):
            with pen.at(1, ground - DIE * (level + 1)):
                if level < len(plot["dice"]):
                    art.thrown_die(plot["dice"][level], game.sides).draw(pen)
                elif level == len(plot["dice"]) and plot["blocked"]:
                    art.picture("blocked").fit(pen, 0.5, 0.5, DIE - 1, DIE - 1)
                else:
                    with pen.dotted():
                        pen.box(0.7, 0.7, DIE - 1.4, DIE - 1.4, 1.8, None, "shade", 0.35)

    return column(Figure(width, ground, draw), art.plinth(burgh, width), gap=0)
