"""Bitstream Vera, which comes with ReportLab and is embedded in every kit."""

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

FILES = {"regular": "Vera", "bold": "VeraBd", "italic": "VeraIt"}
REGULAR = FILES["regular"]

_FONTS = [TTFont(name, f"{name}.ttf") for name in FILES.values()]
for _font in _FONTS:
    registerFont(_font)


def first_missing(text: str) -> str | None:
    """The first character that would print as a gap, if there is one."""
    glyphs = [font.face.charToGlyph for font in _FONTS]
    return next((char for char in text if not all(font.get(ord(char)) for font in glyphs)), None)
