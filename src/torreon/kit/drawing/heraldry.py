"""The screen's own art, read from the files that the browser loads."""

import json
from importlib.resources import files
from xml.etree import ElementTree

from torreon.json_types import Json

_ART = files("torreon") / "web" / "art"

HERALDRY: Json = json.loads((_ART / "heraldry.json").read_bytes())

_walls = ElementTree.fromstring((_ART / "walls.svg").read_bytes())
WALLS_WIDTH, WALLS_HEIGHT = map(float, _walls.attrib["viewBox"].split()[2:])
# From the back to the front: colour, opacity and outline.
WALLS = [
    (layer.attrib["fill"], float(layer.get("opacity", 1)), path.attrib["d"])
    for layer in _walls
    for path in layer
]


def burgh_colour(burgh: int) -> str:
    return str(HERALDRY["burghs"][burgh - 1]["colour"])
