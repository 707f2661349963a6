"""Lays out pictures and draws dice. A block is a list of lines, measured in terminal cells."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rich.text import Text

Block: TypeAlias = list[Text]


def block(lines: Iterable[str], style: str = "") -> Block:
    return [Text(line, style) for line in lines]


def width_of(lines: Block) -> int:
    return max((line.cell_len for line in lines), default=0)


def centred(lines: Block, width: int = 0) -> Block:
    """Centres each line in `width` cells, and cuts it short if it is longer."""
    width = width or width_of(lines)
    fitted = []
    for line in lines:
        shown = line.copy()
        shown.truncate(width, overflow="ellipsis")
        left, odd = divmod(width - shown.cell_len, 2)
        fitted.append(Text.assemble(" " * left, shown, " " * (left + odd)))
    return fitted


def beside(blocks: Sequence[Block], gap: int = 0) -> Block:
    """Sets blocks side by side, with their last lines level."""
    height = max(map(len, blocks))
    columns = []
    for lines in blocks:
        width = width_of(lines)
        raised = block([""] * (height - len(lines))) + lines
        columns.append([Text.assemble(line, " " * (width - line.cell_len)) for line in raised])
    return [Text(" " * gap).join(row) for row in zip(*columns, strict=True)]


def flow(blocks: Sequence[Block], width: int, gap: int = 0) -> Block:
    """Sets blocks side by side, in as many rows as `width` makes necessary."""
    rows: list[list[Block]] = []
    used = 0
    for lines in blocks:
        used += gap + width_of(lines)
        if not rows or used > width:
            rows.append([])
            used = width_of(lines)
        rows[-1].append(lines)
    return [line for row in rows for line in (Text(), *beside(row, gap))][1:]


# Ink and ground are both set, so that dice read alike on light and dark terminals.
DIE_STYLES = {
    "plain": "color(16) on color(230)",
    "yellow": "color(16) on color(220)",
    "green": "color(231) on color(28)",
    "red": "color(231) on color(160)",
}

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("    ●", "     ", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def large_die(face: int, sides: int = 6, colour: str = "plain") -> Block:
    """Pips on a d6, and a number on any other."""
    rows = _PIPS[face] if sides == len(_PIPS) else ("", str(face), "")
    body = [Text.assemble("│", (f"{row:^7}", DIE_STYLES[colour]), "│") for row in rows]
    return [Text("╭───────╮"), *body, Text("╰───────╯")]
