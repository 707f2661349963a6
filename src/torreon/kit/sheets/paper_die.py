"""A die to cut, fold and glue, for any number of sides."""

from cmath import phase, rect
from collections.abc import Iterable
from math import degrees, radians

from torreon.drawing import art
from torreon.drawing.pdf import PdfPen
from torreon.kit.layout import HALF_PAGE, HEADING, WIDTH, Block, headed
from torreon.kit.order import Order
from torreon.kit.sheets.nets import Net, Polygon, edges, faces_for, net

_HEIGHT = HALF_PAGE - HEADING
_LONGEST_EDGE = 36


def paper_die(order: Order, sides: int) -> Block:
    words = order.words
    pattern = net(faces_for(sides))
    numbers = face_numbers(sides)
    hint = words("kit.die.hint") + (" " + words("kit.die.blank") if None in numbers else "")

    def draw(pen: PdfPen) -> None:
        faces, rim, tabs = _placed(pattern)
        for tab in tabs:
            pen.path(_outline(tab), "stone", None)
        for face, number in zip(faces, numbers, strict=True):
            pen.path(_outline(face), "gold" if number == sides else "ivory", None)
            _face(pen, face, number, sides)
        with pen.dotted():
            for start, end in (*(face[:2] for face in faces[1:]), *rim[::2]):
                pen.line(start.real, start.imag, end.real, end.imag, weight=0.4)
        with pen.cutting():
            pen.path(_outline(corner for tab in tabs for corner in tab))

    return headed(words("kit.die", sides=sides), hint, Block(_HEIGHT, draw))


def face_numbers(sides: int) -> list[int | None]:
    """Numbers the faces evenly. Those left over say "roll again", so the die is fair."""
    repeats, over = divmod(faces_for(sides), sides)
    return [*list(range(1, sides + 1)) * repeats, *[None] * over]


def _placed(pattern: Net) -> Net:
    """Turns and scales the net to fill the block."""
    corners = [corner for tab in pattern.tabs for corner in tab]

    def bounds(turn: complex) -> tuple[complex, complex]:
        turned = [corner * turn for corner in corners]
        xs, ys = [point.real for point in turned], [point.imag for point in turned]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    def scale(turn: complex) -> float:
        low, high = bounds(turn)
        span = high - low
        return round(min((WIDTH - 2) / span.real, (_HEIGHT - 2) / span.imag, _LONGEST_EDGE), 3)

    step = 90 if len(pattern.faces[0]) == 4 else 6
    turn = max((rect(1, radians(angle)) for angle in range(0, 180, step)), key=scale)
    turn *= scale(turn)
    shift = (complex(WIDTH, _HEIGHT) - sum(bounds(turn))) / 2

    def moved(polygon: Polygon) -> Polygon:
        return tuple(corner * turn + shift for corner in polygon)

    rim = [next(edges(moved(edge))) for edge in pattern.rim]
    return Net(list(map(moved, pattern.faces)), rim, list(map(moved, pattern.tabs)))


def _face(pen: PdfPen, face: Polygon, number: int | None, sides: int) -> None:
    centre = sum(face) / len(face)
    foot = (face[0] + face[1]) / 2 - centre
    # In here, the circle that fits in the face is 100 units across.
    with pen.at(centre.real, centre.imag, abs(foot) / 50, degrees(phase(foot)) - 90):
        if number is None:
            pen.path("M26 0C26 35 -26 35 -26 0C-26 -28 8 -34 20 -16M22 -30V-14H6", weight=6)
        elif len(face) == 4:
            with pen.at(-50, -50):
                art.pips(pen, number)
        else:
            pen.label(0, 0, number, 62, width=76)
            if sides > 8 and number in (6, 9):
                pen.line(-16, 32, 16, 32, weight=5)


def _outline(corners: Iterable[complex]) -> str:
    return "M" + "L".join(f"{corner.real:.3f} {corner.imag:.3f}" for corner in corners) + "Z"
