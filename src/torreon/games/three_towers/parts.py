"""The parts of The Three Towers. Each is imported on first use, since some need heavy libraries."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from torreon.engine.parts import Parts

if TYPE_CHECKING:
    from torreon.bots.hard.evaluator import Evaluator
    from torreon.bots.hard.learnt import Learnt
    from torreon.bots.simple import SimpleBots
    from torreon.coach.editor import Editor
    from torreon.coach.reasons import Reasons
    from torreon.drawing.scene import Art
    from torreon.encodings import Encoding
    from torreon.engine.display import Display
    from torreon.engine.house.house import HouseInterface
    from torreon.engine.rulebook import Rulebook
    from torreon.kit.order import Order
    from torreon.kit.parts import KitParts
    from torreon.lab.profile import Profile
    from torreon.playout import Playout
    from torreon.solutions.layout import Layout
    from torreon.solver import Solver
    from torreon.table.honours import Feat
    from torreon.table.lesson import Chapter
    from torreon.terminal.presenter import Presenter


class _CommonParts(Parts):
    """These parts serve the game with or without house rules."""

    @cached_property
    def house_interface(self) -> HouseInterface:
        from torreon.games.three_towers.house import INTERFACE

        return INTERFACE

    @cached_property
    def lab(self) -> Profile:
        from torreon.games.three_towers.lab import PROFILE

        return PROFILE

    @cached_property
    def terminal(self) -> Presenter[Any]:
        from torreon.games.three_towers.terminal.presenter import PRESENTER

        return PRESENTER

    @cached_property
    def art(self) -> Art:
        from torreon.games.three_towers.art import NOTEBOOK_ART

        return NOTEBOOK_ART

    @cached_property
    def feats(self) -> Sequence[Feat]:
        from torreon.games.three_towers.feats import FEATS

        return FEATS

    @cached_property
    def editor(self) -> Editor:
        from torreon.games.three_towers.coach.editor import EDITOR

        return EDITOR

    @cached_property
    def encoding(self) -> type[Encoding]:
        from torreon.games.three_towers.encoding import ThreeTowersEncoding

        return ThreeTowersEncoding


class PlainParts(_CommonParts):
    @cached_property
    def display(self) -> Display:
        from torreon.games.three_towers.display import DISPLAY

        return DISPLAY

    @cached_property
    def rulebook(self) -> Callable[[Any], Rulebook]:
        from torreon.games.three_towers.teaching.rulebook import write

        return write

    @cached_property
    def lesson(self) -> Sequence[Chapter]:
        from torreon.games.three_towers.teaching.lesson import LESSON

        return LESSON

    @cached_property
    def bots(self) -> SimpleBots:
        from torreon.games.three_towers.bots import BOTS

        return BOTS

    @cached_property
    def evaluator(self) -> Callable[[Any], Evaluator]:
        from torreon.games.three_towers.bots.hard import evaluator

        return evaluator

    @cached_property
    def roughness(self) -> Callable[[Any], float]:
        from torreon.games.three_towers.bots.hard import roughness

        return roughness

    @cached_property
    def reasons(self) -> Reasons:
        from torreon.games.three_towers.coach.reasons import REASONS

        return REASONS

    @cached_property
    def layout(self) -> type[Layout]:
        from torreon.games.three_towers.solver.layout import ThreeTowersLayout

        return ThreeTowersLayout

    @cached_property
    def solver(self) -> Solver:
        from torreon.games.three_towers.solver.solve import solve

        return solve

    @cached_property
    def playout(self) -> Playout:
        from torreon.games.three_towers.playout import PLAYOUT

        return PLAYOUT

    @cached_property
    def kit(self) -> Callable[[Order], KitParts]:
        from torreon.games.three_towers.kit import kit_parts

        return kit_parts

    @cached_property
    def under_house_rules(self) -> Parts:
        return HouseParts()


class HouseParts(_CommonParts):
    @cached_property
    def display(self) -> Display:
        from torreon.games.three_towers.house.display import DISPLAY

        return DISPLAY

    @cached_property
    def bots(self) -> SimpleBots:
        from torreon.games.three_towers.house.bots import BOTS

        return BOTS

    @cached_property
    def learner(self) -> Callable[..., Learnt]:
        from torreon.games.three_towers.house.hard import LearntBurghs

        return LearntBurghs

    @cached_property
    def reasons(self) -> Reasons:
        from torreon.coach.reasons import under_house_rules
        from torreon.games.three_towers.coach.reasons import REASONS

        return under_house_rules(REASONS)
