"""Reads a PDF as a ruler would: where each outline and each line of text lands, in millimetres."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from io import BytesIO

from pypdf import PdfReader
from pypdf.generic import ContentStream

from torreon.kit import Order, make_kit

MM = 25.4 / 72
IDENTITY = (1, 0, 0, 1, 0, 0)
_PAINTS = {b"S", b"f", b"B", b"n"}


@dataclass
class Mark:
    """An outline (`solid`, `cut` or `fold`) or a line of `text`, by its corners."""

    kind: str
    points: tuple
    text: str = ""

    @cached_property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def size(self):
        left, bottom, right, top = self.box
        return round(right - left, 1), round(top - bottom, 1)

    def moved(self, matrix):
        return replace(self, points=tuple(_apply(matrix, point) for point in self.points))

    def overlaps(self, other):
        mine, theirs = self.box, other.box
        return all(
            min(mine[axis + 2], theirs[axis + 2]) - max(mine[axis], theirs[axis]) > 0.05
            for axis in (0, 1)
        )


class Kit:
    def __init__(self, data):
        self.reader = PdfReader(BytesIO(data))
        self.colours = set()
        self.fonts = {}
        self._forms = {}
        self.pages = [
            [mark.moved((MM, 0, 0, MM, 0, 0)) for mark in self._read(page.get_contents(), page)]
            for page in self.reader.pages
        ]

    def marks(self, kind):
        return [mark for page in self.pages for mark in page if mark.kind == kind]

    def text(self, page=None):
        marks = self.marks("text") if page is None else self.pages[page]
        return " ".join(mark.text for mark in marks if mark.text)

    def pieces(self, width, height):
        """For each piece of that size to cut out, the text on it."""
        found = []
        for page in self.pages:
            words = [mark for mark in page if mark.kind == "text"]
            cuts = [mark for mark in page if mark.kind == "cut" and mark.size == (width, height)]
            found += [" ".join(word.text for word in words if word.overlaps(cut)) for cut in cuts]
        return found

    def _read(self, stream, owner):
        resources = owner["/Resources"]
        marks, saved, points = [], [], []
        matrix, kind, clipped = IDENTITY, "solid", False
        for operands, operator in ContentStream(stream, self.reader, "bytes").operations:
            if operator == b"q":
                saved.append((matrix, kind, clipped))
            elif operator == b"Q":
                matrix, kind, clipped = saved.pop()
            elif operator == b"cm":
                matrix = _then(operands, matrix)
            elif operator == b"d":
                kind = "cut" if operands[0][0] > 1 else "fold"
            elif operator in (b"W", b"W*"):
                clipped = True
            elif operator in (b"rg", b"RG"):
                self.colours.add(tuple(operands))
            elif operator in (b"m", b"l", b"c"):
                points.append(tuple(operands[-2:]))
            elif operator == b"re":
                x, y, width, height = operands
                points += [(x, y), (x + width, y + height)]
            elif operator in _PAINTS:
                # What a clip lets through lies within the clip's own outline.
                if points and (operator == b"n" or not clipped):
                    marks.append(Mark(kind, tuple(points)).moved(matrix))
                points = []
            elif operator == b"Tm":
                line = operands
            elif operator == b"Tf":
                font, size = self._font(resources["/Font"][operands[0]]), operands[1]
            elif operator == b"Tj":
                marks.append(_text(operands[0], font, size).moved(_then(line, matrix)))
            elif operator == b"Do":
                if operands[0] not in self._forms:
                    form = resources["/XObject"][operands[0]]
                    assert form["/Subtype"] == "/Form", "the kit holds no bitmap"
                    self._forms[operands[0]] = self._read(form, form)
                marks += [mark.moved(matrix) for mark in self._forms[operands[0]]]
        return marks

    def _font(self, font):
        name = font["/BaseFont"]
        if name not in self.fonts:
            assert "/FontFile2" in font["/FontDescriptor"], f"{name} is not embedded"
            pairs = re.findall(rb"<(\w\w)> <(\w{4})>", font["/ToUnicode"].get_data())
            letters = {int(code, 16): chr(int(letter, 16)) for code, letter in pairs}
            self.fonts[name] = letters, font["/Widths"]
        return self.fonts[name]


@cache
def printed(game, **options):
    return Kit(make_kit(Order(game, **options)))


def _text(codes, font, size):
    """From the baseline to the height of a capital."""
    letters, widths = font
    length = sum(widths[code] for code in codes) * size / 1000
    corners = ((0, 0), (length, 0), (length, size * 0.73), (0, size * 0.73))
    return Mark("text", corners, "".join(letters[code] for code in codes))


def _apply(matrix, point):
    a, b, c, d, e, f = matrix
    x, y = point
    return a * x + c * y + e, b * x + d * y + f


def _then(first, second):
    a, b, c, d, e, f = first
    linear = (*second[:4], 0, 0)
    return (*_apply(linear, (a, b)), *_apply(linear, (c, d)), *_apply(second, (e, f)))
