"""All that a house rule of The Three Towers imports."""

from torreon.games.steps import Die, Move, Place, Roll, Step
from torreon.house.three_towers.rule import Rule
from torreon.house.three_towers.state import State

__all__ = ["Die", "Move", "Place", "Roll", "Rule", "State", "Step"]
