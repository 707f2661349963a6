"""Reads the examples out of a strategy guide."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "strategy.md"


def claims(guide):
    """Each move of a guide's examples, with its position and the chance that is claimed."""
    section = PAGE.read_text("utf-8").split(f"\n## {guide}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.+?)` \|(.+)$", section, re.M)
    found = [
        (text, move, float(percent) / 100)
        for text, cells in rows
        for move, percent in re.findall(r"`(.+?)` ([\d.]+)%", cells)
    ]
    assert len(found) >= 2 * len(rows) > 0
    return found
