"""Flat patterns that fold into regular solids. Points are complex numbers, and edges 1 long."""

from cmath import rect
from collections import Counter
from collections.abc import Iterator, Sequence
from math import radians, tan, tau
from typing import NamedTuple

Polygon = tuple[complex, ...]
Edge = tuple[complex, complex]
# A face hangs from an edge of an earlier face. That shared edge is its own edge 0.
Hinge = tuple[int, int]


class Net(NamedTuple):
    faces: list[Polygon]
    # Round the rim, in order.
    rim: list[Edge]
    # Each starts and ends on the rim.
    tabs: list[Polygon]


def _strip(length: int) -> list[Hinge]:
    return [(face, 1 + face % 2) for face in range(length - 1)]


def _caps(count: int) -> list[Hinge]:
    return [(face, 2 - face % 2) for face in range(count)]


# By the number of faces: a face's corners, and the hinges. A cube's opposite faces add up to 7.
_SOLIDS: dict[int, tuple[int, list[Hinge]]] = {
    6: (4, [(0, 0), (0, 1), (0, 3), (0, 2), (1, 2)]),
    8: (3, [*_strip(6), *_caps(4)[2:]]),
    12: (5, [*((0, edge) for edge in range(5)), (1, 2), (6, 3), *((7, e) for e in range(1, 5))]),
    20: (3, [*_strip(10), *_caps(10)]),
}
# By a face's corners: how deep a tab is, and the slope of its ends, which must clear the next face.
_TABS = {3: (0.17, 40), 4: (0.22, 55), 5: (0.22, 32)}


def faces_for(sides: int) -> int:
    """Picks the solid on which a die of so many sides leaves the smallest share of faces over."""
    return min((faces for faces in _SOLIDS if faces >= sides), key=lambda n: n % sides / n)


def net(face_count: int) -> Net:
    corners, hinges = _SOLIDS[face_count]
    faces = [_polygon(0, 1, corners)]
    for parent, edge in hinges:
        start, end = list(edges(faces[parent]))[edge]
        faces.append(_polygon(end, start, corners))
    rim = _rim(faces)
    # Edges that meet when folded are an odd number of edges apart, so each pair gets one tab.
    return Net(faces, rim, [_tab(edge, *_TABS[corners]) for edge in rim[::2]])


def edges(polygon: Polygon) -> Iterator[Edge]:
    return zip(polygon, (*polygon[1:], polygon[0]), strict=True)


def _polygon(start: complex, end: complex, corners: int) -> Polygon:
    points = [start, end]
    while len(points) < corners:
        points.append(points[-1] + (points[-1] - points[-2]) * rect(1, tau / corners))
    return tuple(points)


def _rim(faces: Sequence[Polygon]) -> list[Edge]:
    sides = [edge for face in faces for edge in edges(face)]
    uses = Counter(_rounded(start + end) for start, end in sides)
    outer = {
        _rounded(start): (start, end) for start, end in sides if uses[_rounded(start + end)] == 1
    }
    rim = [next(iter(outer.values()))]
    while len(rim) < len(outer):
        rim.append(outer[_rounded(rim[-1][1])])
    return rim


def _rounded(point: complex) -> complex:
    return complex(round(point.real, 3), round(point.imag, 3))


def _tab(edge: Edge, depth: float, slope: float) -> Polygon:
    start, end = edge
    along = end - start
    out, inset = along * -1j * depth, along * depth / tan(radians(slope))
    return start, start + inset + out, end - inset + out, end
