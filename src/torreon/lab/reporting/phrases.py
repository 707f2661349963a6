"""The lab's figures and names, as text in one language."""

import math
from collections.abc import Callable, Iterable, Sequence

from torreon.bots import LEVELS
from torreon.bots.simple import strategies
from torreon.engine import Game
from torreon.lab.grid import Cell
from torreon.lab.intervals import Estimate
from torreon.lab.match import Match
from torreon.lab.study import Duel
from torreon.language import Message, catalogue, numbers
from torreon.language.message import Param

_UNITS = (("seconds", 1, 90), ("minutes", 60, 90), ("hours", 3600, 48), ("days", 86400, math.inf))


class Phrases:
    """Calling an instance translates a catalogue key, given without its prefix "lab."."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.words = catalogue(language)

    def __call__(self, key: str, /, **params: Param) -> str:
        return self.words(f"lab.{key}", **params)

    def counted(self, key: str, count: int, /, **params: Param) -> str:
        """Translates a plural. Its placeholder `n` gets the count with its thousands marked."""
        return self(key, count=count, n=self.number(count), **params)

    def number(self, value: float, places: int = 0) -> str:
        return "∞" if math.isinf(value) else self.words.say(numbers.number(value, places))

    def significant(self, value: float) -> str:
        """Writes a number with about three significant digits."""
        return self.number(value, 0 if value >= 100 else 1 if value >= 10 else 2)

    def as_given(self, value: float) -> str:
        """Writes a number that the user gave, with no added digits."""
        return self.words.say(numbers.numeral(f"{value:g}"))

    def points(self, share: float) -> str:
        return self.words.say(numbers.chance_points(share, 1))

    def percent(self, share: float, places: int = 1) -> str:
        return self.words.say(numbers.chance_percent(share, places))

    def rough_percent(self, share: float) -> str:
        """Writes a share for a sentence: in whole percent, except near 0% and 100%."""
        return self.percent(share, 0 if 0.015 < share < 0.985 else 1)

    def minutes(self, minutes: float) -> str:
        return self.number(minutes, 0 if minutes >= 20 else 1)

    def span(self, estimate: Estimate, write: Callable[[float], str]) -> str:
        return f"{write(estimate.low)}–{write(estimate.high)}"

    def span_of_shares(self, estimate: Estimate) -> str:
        """Writes an interval in percentage points, rounded outwards."""
        low, high = math.floor(estimate.low * 1000), math.ceil(estimate.high * 1000)
        return f"{self.points(low / 1000)}–{self.points(high / 1000)}"

    def duration(self, seconds: float) -> str:
        unit, length = next((unit, size) for unit, size, most in _UNITS if seconds < size * most)
        return self.counted(unit, max(1, round(seconds / length)))

    def listed(self, items: Iterable[str]) -> str:
        *rest, last = items
        return self("and", first=", ".join(rest), last=last) if rest else last

    def bot(self, name: str, game: Game) -> str:
        """Returns a built-in bot's title, or the name of a user's bot."""
        if strategy := strategies(game).get(name):
            return self.words.say(strategy.title)
        return self.words(f"bot.{name}") if name in LEVELS else name

    def team(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return self.words("seat", number=seats[0])
        return self("team", seats=self.listed(map(str, seats)))

    def sides(self, duel: Duel) -> dict[str, str]:
        """Returns the values of the placeholders `bot` and `rivals`."""
        rivals = (self.bot(name, duel.match.game) for name in duel.rivals)
        return {"bot": self.bot(duel.name, duel.match.game), "rivals": self.listed(rivals)}

    def line_up(self, match: Match, sizes: Sequence[int] = ()) -> str:
        """Says who played, and how many games. `sizes` are those of all the matches meant."""
        fewest, most = min(sizes, default=match.games), max(sizes, default=match.games)
        games = self.counted("games", most)
        if fewest < most:
            games = self("games.between", fewest=self.number(fewest), games=games)
        if len(set(match.names)) == 1:
            return self("line_up.alike", bot=self.bot(match.names[0], match.game), games=games)
        names = dict.fromkeys(match.names) if match.rotated else match.names
        bots = f" {self('against')} ".join(self.bot(name, match.game) for name in names)
        return self(
            "line_up.rotated" if match.rotated else "line_up.seated", bots=bots, games=games
        )

    def title(self, cell: Cell) -> str:
        parts = (self.words.say(part) if isinstance(part, Message) else part for part in cell.title)
        return ", ".join(map(str, parts))
