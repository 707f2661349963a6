"""Words: the core reports messages as data, and a catalogue puts them into a language."""

from torreon.language.catalogue import (
    LANGUAGES,
    Catalogue,
    catalogue,
    match_language,
    user_language,
)
from torreon.language.message import Message, printable, quoted, seat_name

__all__ = [
    "LANGUAGES",
    "Catalogue",
    "Message",
    "catalogue",
    "match_language",
    "printable",
    "quoted",
    "seat_name",
    "user_language",
]
