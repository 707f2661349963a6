"""A game is its rules. Anything else that it has is a part, in the folder `LAYER/GAME/`."""

from importlib import import_module
from typing import Generic, TypeVar

from torreon.errors import SettingsError
from torreon.games.base import Game
from torreon.language import Message

Piece = TypeVar("Piece")


class Part(Generic[Piece]):
    """One kind of part, such as bots or a solver: an attribute of a module in a game's folder."""

    def __init__(self, module: str, attribute: str, with_house: bool = False) -> None:
        """`module` is below `torreon`, with `{game}` for the game's folder.

        Unless it is `with_house`, a part knows only the plain game. A game with house rules then
        has what `LAYER/GAME/house.py` offers under the same name, or else lacks it.
        """
        self._with_house = with_house
        self._house_part: Part[Piece] | None = None
        self._module = module
        self._attribute = attribute
        self._found: dict[str, Piece | None] = {}

    def of(self, game: Game | type[Game]) -> Piece | None:
        """The game's part, imported on first use, or None if it has none."""
        if game.house and not self._with_house:
            return self._for_house_rules(game)
        if game.name not in self._found:
            self._found[game.name] = self._import(game.name.replace("-", "_"))
        return self._found[game.name]

    def required(self, game: Game | type[Game], what: Message) -> Piece:
        """For a part that nothing can stand in for. `what` names it."""
        piece = self.of(game)
        if piece is None:
            raise SettingsError(lacking(game, what))
        return piece

    def _for_house_rules(self, game: Game | type[Game]) -> Piece | None:
        if self._house_part is None:
            layer = self._module.partition(".")[0]
            self._house_part = Part(f"{layer}.{{game}}.house", self._attribute, with_house=True)
        try:
            return self._house_part.of(game)
        except AttributeError as error:
            if error.name != self._attribute:
                raise
            return None

    def _import(self, folder: str) -> Piece | None:
        module = f"torreon.{self._module.format(game=folder)}"
        try:
            piece: Piece = getattr(import_module(module), self._attribute)
        except ModuleNotFoundError as error:
            # A part that exists but cannot import what it needs is broken, not absent.
            if f"{module}.".startswith(f"{error.name}."):
                return None
            raise
        return piece


def lacking(game: Game | type[Game], what: Message) -> Message:
    if game.house:
        return Message("house.lacking", what=what, rules=game.house.titles)
    return Message("part.lacking", game=game.name, what=what)
