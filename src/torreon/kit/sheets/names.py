"""A seat's name, wherever the kit shows one."""

from torreon.kit.drawing.pen import SMALLEST, WHITE, Align, Pen, shortened
from torreon.kit.order import Order


def write_title(
    pen: Pen,
    order: Order,
    seat: int,
    x: float,
    baseline: float,
    size: float,
    room: float,
    paint: str = "ink",
    align: Align = "left",
) -> None:
    """The player's name or else the burgh's, or a line for a name that cannot be printed."""
    if seat in order.unprintable:
        left = x - room / 2 if align == "centre" else x
        pen.box(left, baseline - size - 0.6, room, size + 2.2, 1, WHITE, None)
        pen.line(left + 1, baseline + 0.6, left + room - 1, baseline + 0.6, "mortar", 0.2)
        return
    name = order.name(seat)
    style = order.bold_name_style if name else "bold"
    title = shortened(name or order.burgh_name(seat), SMALLEST, room, style)
    pen.text(x, baseline, title, size, style, paint, align, room)
