"""The embedded fonts: Bitstream Vera, which comes with ReportLab, and Noto Sans for wider names."""

from functools import cache
from io import BytesIO
from threading import Lock

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from torreon.drawing.pen import Style

_VERA = {"regular": "Vera", "bold": "VeraBd", "italic": "VeraIt"}
# By their names in the package `pymupdf-fonts`.
_NOTO = {"noto": "notos", "noto bold": "notosbo"}

_loading = Lock()


def font_name(style: Style) -> str:
    return _font(style).fontName


def can_print(text: str, *styles: Style) -> bool:
    """Tells whether these fonts have every character of the text."""
    return all(_font(style).face.charToGlyph.get(ord(char)) for char in text for style in styles)


def _font(style: Style) -> TTFont:
    with _loading:
        return _load(style)


@cache
def _load(style: Style) -> TTFont:
    if style in _VERA:
        font = TTFont(_VERA[style], f"{_VERA[style]}.ttf")
    else:
        import pymupdf_fonts  # Unpacking takes a moment, and most kits need none of it.

        font = TTFont(_NOTO[style], BytesIO(pymupdf_fonts.myfont(_NOTO[style])))
    registerFont(font)
    return font
