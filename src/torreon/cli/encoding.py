"""Keeps output readable on a terminal that lacks some of its characters."""

import codecs
import unicodedata

NEAREST = "torreon.nearest"

_LOOKALIKES = str.maketrans(
    {"“": '"', "”": '"', "«": '"', "»": '"', "’": "'", "‘": "'", "¿": "", "¡": ""}
    | {"–": "-", "—": "-", "−": "-", "·": "-", "×": "x", "≤": "<=", "≥": ">=", "±": "+/-"}
)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(_LOOKALIKES)
    letters = unicodedata.normalize("NFKD", lacking)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end


codecs.register_error(NEAREST, _nearest)
