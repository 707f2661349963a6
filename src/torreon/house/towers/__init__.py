"""All that a house rule of Towers imports."""

from torreon.games.steps import Die, Move, Place, Roll, Step
from torreon.house.towers.rule import Rule
from torreon.house.towers.state import State

__all__ = ["Die", "Move", "Place", "Roll", "Rule", "State", "Step"]
