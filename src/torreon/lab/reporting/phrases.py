"""The lab's figures and names, as text in one language."""

import math
from collections.abc import Callable, Iterable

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
    """Calling it says a key of the lab's own, without the prefix."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.words = catalogue(language)

    def __call__(self, key: str, /, **params: Param) -> str:
        return self.words(f"lab.{key}", **params)

    def counted(self, key: str, count: int, /, **params: Param) -> str:
        """A plural, whose gap `n` is the count with its thousands marked."""
        return self(key, count=count, n=self.number(count), **params)

    def number(self, value: float, places: int = 0) -> str:
        return "∞" if math.isinf(value) else self.words.say(numbers.number(value, places))

    def amount(self, value: float) -> str:
        """With about as many digits as mean anything."""
        return self.number(value, 0 if value >= 100 else 1 if value >= 10 else 2)

    def plain(self, value: float) -> str:
        """A figure that the user gave."""
        return self.words.say(numbers.numeral(f"{value:g}"))

    def points(self, share: float, places: int = 1) -> str:
        return self.words.say(numbers.chance_points(share, places))

    def percent(self, share: float, places: int = 1) -> str:
        return self.words.say(numbers.chance_percent(share, places))

    def about(self, share: float) -> str:
        """A share for a sentence."""
        return self.percent(share, 0 if 0.015 < share < 0.985 else 1)

    def minutes(self, minutes: float) -> str:
        return self.number(minutes, 0 if minutes >= 20 else 1)

    def span(self, estimate: Estimate, write: Callable[[float], str]) -> str:
        return f"{write(estimate.low)}–{write(estimate.high)}"

    def span_of_shares(self, estimate: Estimate) -> str:
        """Rounded outwards."""
        low, high = math.floor(estimate.low * 1000), math.ceil(estimate.high * 1000)
        return f"{self.points(low / 1000)}–{self.points(high / 1000)}"

    def duration(self, seconds: float) -> str:
        unit, length = next((unit, size) for unit, size, most in _UNITS if seconds < size * most)
        return self.counted(unit, max(1, round(seconds / length)))

    def listed(self, items: Iterable[str]) -> str:
        *rest, last = items
        return self("and", first=", ".join(rest), last=last) if rest else last

    def bot(self, name: str, game: Game) -> str:
        """A user's bot has no words but its name."""
        if strategy := strategies(game).get(name):
            return self.words.say(strategy.title)
        return self.words(f"bot.{name}") if name in LEVELS else name

    def sides(self, duel: Duel) -> dict[str, str]:
        """The gaps `bot` and `rivals`."""
        rivals = (self.bot(name, duel.match.game) for name in duel.rivals)
        return {"bot": self.bot(duel.name, duel.match.game), "rivals": self.listed(rivals)}

    def line_up(self, match: Match) -> str:
        """Who played, and how many games: what a verdict rests on."""
        games = self.counted("games", match.games)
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
