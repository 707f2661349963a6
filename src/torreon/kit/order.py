"""What someone asks to have printed."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from torreon.errors import TorreonError
from torreon.games import Game
from torreon.games.rulebook import rulebook
from torreon.games.settings import find_name
from torreon.kit.drawing.fonts import first_missing
from torreon.language import LANGUAGES, Message, catalogue, numbers, quoted
from torreon.records.record import clean_name

# In points.
PAPERS = {"a4": (595, 842), "letter": (612, 792)}


class KitError(TorreonError):
    """Names that the kit cannot print."""


class Order:
    """A variant, and how to print it. `names` are the players', in seat order; any may be blank."""

    def __init__(
        self,
        game: Game,
        paper: str = "a4",
        language: str = "en",
        colour: bool = True,
        names: Sequence[str | None] = (),
    ) -> None:
        if len(names) > game.players:
            raise KitError(Message("kit.error.names", count=len(names), players=game.players))
        self.game = game
        self.book = rulebook(game)
        self.paper = find_name("paper", paper, PAPERS)
        self.words = catalogue(find_name("language", language, LANGUAGES))
        self.colour = colour
        self.seats = range(1, game.players + 1)
        self._names = dict(enumerate(map(_printable_name, names), 1))

    def name(self, seat: int) -> str | None:
        return self._names.get(seat)

    def burgh(self, seat: int) -> str:
        return self.words(f"burgh.{seat}")

    def title(self, seat: int) -> str:
        """What to call a seat where there is room for one name only."""
        return self.name(seat) or self.burgh(seat)

    def decimal(self, amount: Fraction) -> str:
        return self.words.say(numbers.number(amount, 1))

    def percent(self, chance: Fraction) -> str:
        return self.words.say(numbers.chance_percent(chance))


def _printable_name(given: str | None) -> str | None:
    # Some keyboards send a letter and its accent apart, and the font has only the pair.
    name = clean_name(unicodedata.normalize("NFC", given or ""))
    if name and (missing := first_missing(name)):
        code = f"U+{ord(missing):04X}"
        raise KitError(Message("kit.error.glyph", name=quoted(name), letter=missing, code=code))
    return name
