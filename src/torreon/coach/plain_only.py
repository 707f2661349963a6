"""The coach's tables, estimates and reasons are all of the plain game."""

from torreon.engine import Game
from torreon.errors import SettingsError
from torreon.language import Message


def refuse_house_rules(game: Game) -> None:
    if game.house:
        raise SettingsError(Message("house.no_coach", rules=game.house.titles))
