"""What a house rule of Towers may override."""

from torreon.games.towers import Towers
from torreon.house.chain import Method
from torreon.house.house import Interface
from torreon.house.rule import HouseRule
from torreon.house.towers.state import State


class Rule(HouseRule[State]):
    """A house rule of Towers."""

    _game_name = Towers.name

    def defence(self, state: State) -> int:
        """How many dice defend `state.target`."""
        count: int = self._usual["defence"](state)
        return count


def _usual(game: Towers) -> dict[str, Method]:
    return {"dice": lambda state: state.dice, "defence": lambda state: game.defence}


INTERFACE = Interface(Rule, State, _usual)
