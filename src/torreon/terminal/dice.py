"""Draws a die."""

from rich.text import Text

from torreon.terminal.blocks import Block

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
