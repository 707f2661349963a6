"""Small pictures of towers and throws, drawn from the engine's own account of them."""

from __future__ import annotations

from collections.abc import Sequence

from torreon.games import Place, Roll, State
from torreon.games.rulebook import Example
from torreon.games.towers import Towers
from torreon.kit.drawing import art
from torreon.kit.drawing.figure import Figure, caption, column, row
from torreon.kit.drawing.heraldry import burgh_colour
from torreon.kit.drawing.pen import WHITE, Pen
from torreon.language import Json

_WIDTH, _HEIGHT = 14, 30
_RUIN = "M1 30V19L4 21.5L6 18L9 23L11 21.5L13 24.5V30Z"
# Where markers stand inside a tower, from the ground up.
_STANDS = [(x, y) for y in (18.2, 13, 7.8) for x in (2.6, 7.4)]


def illustrate(example: Example) -> Figure:
    before, after = example.before, example.after
    if not example.steps:
        return _towers(before, example.focus)
    throws = [
        _throw(state.throw(step)) for state, step in example.moments() if isinstance(step, Roll)
    ]
    if not throws and after.rolling:
        return _split(before.game.settings["dice"], after.board()["dice"])
    result = _towers(after, example.focus)
    if after.winner:
        result = column(art.trophy().sized(14), _towers(after, example.focus[:1], ruins=True))
    return art.before_and_after(
        _towers(before, example.focus[:1] if after.winner else example.focus),
        row(*throws, gap=5) if throws else None,
        result,
    )


def card_pictures(game: Towers) -> dict[str, Figure]:
    return {
        "split": blank_dice(min(2, game.dice)),
        "reinforce": art.picture("reinforce"),
        "attack": art.picture("attack"),
        "hold": tower(2, 3),
        "ruin": art.picture("raze"),
        "win": art.trophy(),
        "count" if game.supply is None else "supply": art.marker(1),
    }


def blank_dice(count: int) -> Figure:
    return row(*[art.die(None)] * count, gap=0.5)


def tower(seat: int, markers: int) -> Figure:
    def draw(pen: Pen) -> None:
        if markers:
            pen.path(art.battlements(1, 2, _WIDTH - 2, _HEIGHT), "stone", weight=0.4)
        else:
            with pen.at(0, -5):
                pen.path(_RUIN, "shade", weight=0.4)
        for x, y in _STANDS[:markers]:
            art.marker(seat).fit(pen, x, y, 4, 4.8)
        pen.box(0, _HEIGHT - 6.5, _WIDTH, 6.5, 1, burgh_colour(seat), weight=0.4)
        art.emblem(seat).fit(pen, 1, _HEIGHT - 5.5, 4.5, 4.5)
        pen.label(9.6, _HEIGHT - 3.25, markers, 5.4, WHITE, 7.4)

    return Figure(_WIDTH, _HEIGHT, draw)


def _towers(state: State, places: Sequence[Place], ruins: bool = False) -> Figure:
    burghs = state.board()["burghs"]
    figure = row(*(tower(seat, burghs[seat - 1]["towers"][at]["markers"]) for seat, at in places))
    if not ruins:
        return figure

    def draw(pen: Pen) -> None:
        with pen.at(0, -12):
            figure.draw(pen)

    return Figure(figure.width, figure.height - 12, draw)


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


def _throw(throw: Json) -> Figure:
    if "gains" in throw:
        gains = zip(throw["dice"], throw["gains"], strict=True)
        return row(*(column(art.die(face), caption(f"+{gain}", 5.5)) for face, gain in gains))
    sides = zip((throw["dice"], throw["defence"]), throw["sums"], strict=True)
    return column(
        *(row(*map(art.die, faces), caption(f"={total}", 5.5), gap=0.3) for faces, total in sides)
    )
