"""What recurs on many sheets: the sky, the walls of Pamplona, and a seat's name."""

from xml.etree import ElementTree

from torreon.drawing.pdf import SMALLEST, PdfPen, blend, shortened
from torreon.drawing.pen import ART_FOLDER, WHITE, Align
from torreon.kit.order import Order

# The screen's evening sky, thinned to spare ink.
_DUSK, _SUNSET = "#ddd6f0", "#fde6cf"
_SKY_BANDS = 16

_walls = ElementTree.fromstring((ART_FOLDER / "walls.svg").read_bytes())
WALLS_WIDTH, WALLS_HEIGHT = map(float, _walls.attrib["viewBox"].split()[2:])
# From the back to the front: colour, opacity and outline.
WALLS = [
    (layer.attrib["fill"], float(layer.get("opacity", 1)), path.attrib["d"])
    for layer in _walls
    for path in layer
]


def sky(pen: PdfPen, width: float, height: float) -> None:
    for band in range(_SKY_BANDS if pen.colour else 0):
        top = height * band / _SKY_BANDS
        paint = blend(_SUNSET, _DUSK, band / (_SKY_BANDS - 1))
        pen.box(0, top, width, height - top, fill=paint, stroke=None)


def landscape(pen: PdfPen, width: float, height: float, ground: float, skyline: float) -> None:
    """Fills a rounded box with sky, walls `skyline` tall and grass `ground` deep."""
    horizon = height - ground
    with pen.inside(width, height, 4):
        sky(pen, width, horizon)
        scale = max(skyline / WALLS_HEIGHT, width / WALLS_WIDTH)
        with pen.at((width - WALLS_WIDTH * scale) / 2, horizon - WALLS_HEIGHT * scale, scale):
            for fill, opacity, outline in WALLS if pen.colour else ():
                # Paler than on the screen, to spare ink and leave the pieces in front.
                pen.path(outline, blend(fill, _SUNSET, opacity * 0.65), None)
        if ground:
            pen.box(-1, horizon, width + 2, ground + 1, fill="#b9cf8f", weight=0.3)


def write_title(
    pen: PdfPen,
    order: Order,
    seat: int,
    x: float,
    baseline: float,
    size: float,
    room: float,
    paint: str = "ink",
    align: Align = "left",
) -> None:
    """Writes the player's name or else the burgh's. An unprintable name gets a blank line."""
    if seat in order.unprintable:
        left = x - room / 2 if align == "centre" else x
        pen.box(left, baseline - size - 0.6, room, size + 2.2, 1, WHITE, None)
        pen.line(left + 1, baseline + 0.6, left + room - 1, baseline + 0.6, "mortar", 0.2)
        return
    name = order.name(seat)
    style = order.bold_name_style if name else "bold"
    title = shortened(name or order.burgh_name(seat), SMALLEST, room, style)
    pen.text(x, baseline, title, size, style, paint, align, room)
