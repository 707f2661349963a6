"""Towers under house rules."""

from torreon.engine.house.house import HouseInterface
from torreon.games.towers.house.built_in import RULES
from torreon.games.towers.house.interface import Rule, State, usual_methods

_DECIDES = {
    "dice": ("split.gist", "split.choose"),
    "defence": ("attack.gist", "attack.defend"),
    "winner": ("win.gist", "win.last"),
    "wins_with": ("win.gist", "win.last"),
}
INTERFACE = HouseInterface(Rule, State, usual_methods, RULES, _DECIDES)
