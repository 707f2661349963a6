"""What someone asks to have printed."""

import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from torreon.drawing.fonts import can_print
from torreon.drawing.pen import Style
from torreon.engine import Game
from torreon.engine.head_start import GivenHeadStart
from torreon.engine.rulebook import rulebook
from torreon.engine.settings import find_name
from torreon.errors import TorreonError
from torreon.language import LANGUAGES, Message, catalogue, numbers
from torreon.records.record import burghs_problem, clean_name

# In points.
PAPERS = {"a4": (595, 842), "letter": (612, 792)}
# What can be printed alone, in the order of a whole kit.
PARTS = ("rules", "pieces", "cards", "die", "score", "head-starts", "worksheet", "class", "answers")


class KitError(TorreonError):
    """An order that the kit cannot fill."""


class Order:
    """A variant, and how to print it.

    `names` and `burghs` are the players', in seat order. Any name may be blank. `only` lists
    the parts to print, and by default all are.
    """

    def __init__(
        self,
        game: Game,
        paper: str = "a4",
        language: str = "en",
        colour: bool = True,
        names: Sequence[str | None] = (),
        head_start: GivenHeadStart = None,
        burghs: Sequence[int] = (),
        only: Sequence[str] = (),
    ) -> None:
        if len(names) > game.players:
            raise KitError(Message("kit.error.names", count=len(names), players=game.players))
        if burghs and len(burghs) != game.players:
            raise KitError(Message("people.error.burghs", found=len(burghs), players=game.players))
        if problem := burghs_problem(burghs):
            raise KitError(problem)
        # The pieces and the pictures are the plain game's, and house rules get a section.
        self.variant, self.game = game, game.plain()
        self.head_start = game.read_head_start(head_start)
        self.book = rulebook(game)
        self.paper = find_name("paper", paper, PAPERS)
        self.words = catalogue(find_name("language", language, LANGUAGES))
        self.colour = colour
        self.parts = {find_name("part", part, PARTS) for part in only or PARTS}
        self.seats = game.seats
        self._burghs = burghs or self.seats
        given = {seat: name for seat, name in enumerate(map(_tidied, names), 1) if name}
        self._names = {seat: name for seat, name in given.items() if _is_printable(name)}
        # These seats get a line to write on.
        self.unprintable = {seat: name for seat, name in given.items() if seat not in self._names}
        # All the names of a kit share a font.
        in_vera = can_print("".join(self._names.values()), "regular", "bold")
        self.name_style: Style = "regular" if in_vera else "noto"
        self.bold_name_style: Style = "bold" if in_vera else "noto bold"

    def name(self, seat: int) -> str | None:
        return self._names.get(seat)

    def burgh(self, seat: int) -> int:
        return self._burghs[seat - 1]

    def burgh_name(self, seat: int) -> str:
        return self.words(f"burgh.{self.burgh(seat)}")

    def house_note(self) -> str:
        """Names the house rules in force, if there are any."""
        titles = tuple(rule.title for rule in self.book.house)
        return self.words("house.kit.with", rules=titles) if titles else ""

    def decimal(self, amount: Fraction) -> str:
        return self.words.say(numbers.number(amount, 1))

    def percent(self, chance: Fraction) -> str:
        return self.words.say(numbers.chance_percent(chance))


def _tidied(given: str | None) -> str | None:
    visible = "".join(char for char in given or "" if unicodedata.category(char) != "Cf")
    # Some keyboards send a letter and its accent apart, and a font draws the pair better.
    return clean_name(unicodedata.normalize("NFC", visible))


def _is_printable(name: str) -> bool:
    return can_print(name, "regular", "bold") or can_print(name, "noto", "noto bold")
