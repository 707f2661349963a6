"""A game needs only its rules. Everything else that it can offer is an optional part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from torreon.errors import SettingsError
from torreon.language import Message

if TYPE_CHECKING:  # The layer that uses a part defines its type.
    from torreon.bots.hard.evaluator import Evaluator
    from torreon.bots.hard.learnt import Learnt
    from torreon.bots.simple import SimpleBots
    from torreon.coach.editor import Editor
    from torreon.coach.reasons import Reasons
    from torreon.drawing.scene import Art
    from torreon.encodings import Encoding
    from torreon.engine.display import Display
    from torreon.engine.game import Game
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

Part = TypeVar("Part")


class Parts:
    """A game's `parts.py` overrides the parts that it has, and imports each on first use."""

    @property
    def display(self) -> Display | None:
        """Describes positions and steps. Without it, steps are told in notation."""
        return None

    @property
    def rulebook(self) -> Callable[[Any], Rulebook] | None:
        """Writes a variant's rules in words. Without it, only the settings are listed."""
        return None

    @property
    def lesson(self) -> Sequence[Chapter] | None:
        """Lists the chapters of a guided first game."""
        return None

    @property
    def feats(self) -> Sequence[Feat]:
        """Lists the moments that earn a pennant, the easiest first."""
        return ()

    @property
    def house_interface(self) -> HouseInterface | None:
        """Lets house rules change the game. Without it, they are refused."""
        return None

    @property
    def bots(self) -> SimpleBots | None:
        """Plays the levels up to `medium`. Without it, they try moves out in random games."""
        return None

    @property
    def evaluator(self) -> Callable[[Any], Evaluator] | None:
        """Makes the evaluator of `hard` and the coach. Without it, they play random games."""
        return None

    @property
    def learner(self) -> Callable[..., Learnt] | None:
        """Makes the evaluator under house rules, given the game and any knowledge to judge by."""
        return None

    @property
    def roughness(self) -> Callable[[Any], float] | None:
        """Gives the likely error of the evaluator in a position."""
        return None

    @property
    def reasons(self) -> Reasons | None:
        """Explains a move. Without it, a hint names the position that the move leads to."""
        return None

    @property
    def editor(self) -> Editor | None:
        """Changes a position piece by piece. Without it, a position is changed as text."""
        return None

    @property
    def layout(self) -> type[Layout] | None:
        """Says where each position stands in a solved table."""
        return None

    @property
    def solver(self) -> Solver | None:
        """Fills that table."""
        return None

    @property
    def playout(self) -> Playout | None:
        """Plays whole games in compiled code. Without it, the lab plays in Python."""
        return None

    @property
    def lab(self) -> Profile | None:
        """Lets the lab measure the lead and the use of single rules."""
        return None

    @property
    def terminal(self) -> Presenter[Any] | None:
        """Draws the board in a terminal. Without it, the board is the position text."""
        return None

    @property
    def kit(self) -> Callable[[Order], KitParts] | None:
        """Makes the game's own sheets of the printed kit."""
        return None

    @property
    def art(self) -> Art | None:
        """Draws a position in a notebook. Without it, a notebook shows the position text."""
        return None

    @property
    def encoding(self) -> type[Encoding] | None:
        """Turns positions and moves into numbers, for environments and learnt policies."""
        return None

    @property
    def under_house_rules(self) -> Parts:
        """The parts that still hold under house rules. None that restates the plain rules does."""
        return Parts()


def required(part: Part | None, game: Game | type[Game], what: Message) -> Part:
    """Returns a part that has no fallback, or raises an error in which `what` names it."""
    if part is None:
        raise SettingsError(lacking(game, what))
    return part


def lacking(game: Game | type[Game], what: Message) -> Message:
    if game.house:
        return Message("house.lacking", what=what, rules=game.house.titles)
    return Message("part.lacking", game=game.name, what=what)
