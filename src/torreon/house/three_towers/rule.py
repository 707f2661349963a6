"""What a house rule of The Three Towers may override."""

from torreon.games.three_towers import ThreeTowers
from torreon.house.chain import Method
from torreon.house.house import Interface
from torreon.house.rule import HouseRule
from torreon.house.three_towers.state import State


class Rule(HouseRule[State]):
    """A house rule of The Three Towers."""

    _game_name = ThreeTowers.name

    def fits(self, below: tuple[int, ...], value: int) -> bool:
        """Whether a die may stand on these values, bottom first, by any move."""
        fits: bool = self._usual["fits"](below, value)
        return fits


def _usual(game: ThreeTowers) -> dict[str, Method]:
    def fits(below: tuple[int, ...], value: int) -> bool:
        level = len(below) + 1
        if below and value <= below[-1]:
            return False
        return level == game.height or value <= min(game.sides - 1, game.masonry.ceiling(level))

    return {"dice": lambda state: 1, "fits": fits}


INTERFACE = Interface(Rule, State, _usual)
