"""The Three Towers under house rules."""

from torreon.engine.house.house import HouseInterface
from torreon.games.three_towers.house.built_in import RULES
from torreon.games.three_towers.house.interface import Rule, State, usual_methods

INTERFACE = HouseInterface(Rule, State, usual_methods, built_in=RULES)
