"""Everything that a house rule of The Three Towers imports."""

from torreon.engine.steps import Die, Move, Place, Roll, Step
from torreon.games.three_towers.house.interface import Rule, State

__all__ = ["Die", "Move", "Place", "Roll", "Rule", "State", "Step"]
