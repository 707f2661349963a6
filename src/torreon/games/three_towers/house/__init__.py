"""The Three Towers under house rules."""

from torreon.engine.house.house import HouseInterface
from torreon.games.three_towers.house.built_in import RULES
from torreon.games.three_towers.house.interface import Rule, State, usual_methods

_DECIDES = {
    "fits": ("build.gist", "build.rise", "swap.exchange", "secure.last", "room", "dead_ends"),
    "dice": ("turn.gist", "turn.roll"),
    "winner": ("goal.race", "win.gist", "win.round"),
}
INTERFACE = HouseInterface(Rule, State, usual_methods, RULES, _DECIDES)
