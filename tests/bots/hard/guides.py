"""Reads the examples out of a strategy guide."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def claims(guide):
    """Each move of a guide's examples, with its position and the chance that is claimed."""
    rows = re.findall(r"^\| `(.+?)` \|(.+)$", (DOCS / guide).read_text(encoding="utf-8"), re.M)
    found = [
        (text, move, float(percent) / 100)
        for text, cells in rows
        for move, percent in re.findall(r"`(.+?)` ([\d.]+)%", cells)
    ]
    assert len(found) >= 2 * len(rows) > 0
    return found
