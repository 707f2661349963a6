"""The figures that every game has: dice, banners, flags, markers and the pictures of moves."""

from torreon.drawing.figure import Figure, column, row
from torreon.drawing.pen import HERALDRY, WHITE, Pen, burgh_colour
from torreon.engine.display import DieData

# The side of a die in a picture. Other figures are sized to go with it.
DIE = 10
PALE_GOLD = "#fdebb3"


def die(
    face: int | None,
    sides: int = 6,
    colour: str = "plain",
    six: bool = False,
    value: int | None = None,
) -> Figure:
    """Returns a die, blank without a face. A value that differs from the face gets a badge."""
    shape = HERALDRY["dieShapes"].get(str(sides), HERALDRY["dieShapes"]["other"])
    paint = HERALDRY["dieColours"].get(colour, HERALDRY["dieColours"]["plain"])
    fill = "gold" if six and colour == "plain" else paint["fill"]

    def draw(pen: Pen) -> None:
        with pen.at(0, 0, DIE / 100):
            pen.path(shape["outline"], fill, weight=4.5)
            if face and sides == 6 and 1 <= face <= sides:
                pips(pen, face, paint["ink"])
            elif face is not None:
                size = shape["numberSize"] * (0.8 if face > 9 else 1)
                pen.label(50, shape["numberY"], face, size, paint["ink"])
            if value is not None and value != face:
                pen.circle(88, 80, 25, "gold" if six else "ivory", weight=4)
                pen.label(88, 80, value, 38, width=42)

    return Figure(DIE, DIE, draw)


def thrown_die(data: DieData, sides: int) -> Figure:
    return die(data["face"], sides, data["colour"], data["six"], data["value"])


def pips(pen: Pen, face: int, paint: str = "ink") -> None:
    """Draws the pips of a face in a square of 100 units."""
    for x, y in HERALDRY["pips"][face - 1]:
        pen.circle(x, y, 9.5 if face > 1 else 12, paint if pen.colour else "ink", None)


def emblem(burgh: int, paint: str = WHITE) -> Figure:
    """Returns a burgh's emblem. Without colour it is black, and alone tells the seats apart."""
    path = HERALDRY["burghs"][burgh - 1]["path"]
    return Figure(24, 24, lambda pen: pen.path(path, paint if pen.colour else "ink", None))


def banner(burgh: int) -> Figure:
    def draw(pen: Pen) -> None:
        pen.path(HERALDRY["banner"], burgh_colour(burgh), weight=1.2)
        emblem(burgh).fit(pen, 4, 6, 24, 24)

    return Figure(32, 42, draw)


def marker(burgh: int) -> Figure:
    return Figure(20, 24, lambda pen: pen.path(HERALDRY["marker"], burgh_colour(burgh), weight=1.5))


def picture(verb: str) -> Figure:
    def draw(pen: Pen) -> None:
        for layer in HERALDRY["pictures"][verb]:
            pen.path(layer["d"], layer.get("fill"), layer.get("stroke"), weight=2)

    return Figure(48, 48, draw)


def flag(burgh: int) -> Figure:
    def draw(pen: Pen) -> None:
        pen.path("M0 0.3H8L6.5 2.8L8 5.3H0Z", burgh_colour(burgh), weight=0.3)
        emblem(burgh).fit(pen, 1.2, 0.8, 4, 4)
        pen.line(0, 0, 0, 7, weight=0.45)

    return Figure(8, 7, draw)


def plinth(burgh: int, width: float) -> Figure:
    """Returns the base of a small tower, in its owner's colour."""

    def draw(pen: Pen) -> None:
        pen.box(0, 0, width, 5, 1, burgh_colour(burgh), weight=0.4)
        emblem(burgh).fit(pen, 0, 0.5, width, 4)

    return Figure(width, 5, draw)


def trophy() -> Figure:
    def draw(pen: Pen) -> None:
        pen.path("M2.2 2H0.5Q0.4 5 3 5.2M7.8 2H9.5Q9.6 5 7 5.2", weight=0.5)
        cup = "M2 0.6H8Q8.2 5.8 5.7 6.6V8.2H7.4V9.6H2.6V8.2H4.3V6.6Q1.8 5.8 2 0.6Z"
        pen.path(cup, "gold", weight=0.45)

    return Figure(10, 10, draw)


def crossed(figure: Figure) -> Figure:
    """Adds a cross to the figure's corner, which means: this is not allowed."""

    def draw(pen: Pen) -> None:
        figure.draw(pen)
        with pen.at(figure.width, 0):
            pen.circle(0, 0, 3, "#c2302a", weight=0.35)
            pen.path("M-1.3 -1.3L1.3 1.3M1.3 -1.3L-1.3 1.3", None, WHITE, 0.8)

    return Figure(figure.width, figure.height, draw)


def before_and_after(before: Figure, cause: Figure | None, after: Figure) -> Figure:
    arrow = Figure(9, 4, lambda pen: pen.path("M0.5 2H8.5M6 0L8.5 2L6 4", weight=0.8))
    middle = arrow if cause is None else column(cause, arrow, gap=1.5)
    return row(before, middle, after, gap=2.5, align=1)


def battlements(left: float, top: float, width: float, bottom: float, teeth: int = 3) -> str:
    """Returns path data for a wall with a toothed top."""
    step = width / (2 * teeth - 1)
    notch = min(step * 0.8, (bottom - top) * 0.55)
    tooth = f"h{step:.3f}v{notch:.3f}h{step:.3f}v{-notch:.3f}"
    return f"M{left:.3f} {bottom:.3f}V{top:.3f}{tooth * (teeth - 1)}h{step:.3f}V{bottom:.3f}Z"
