"""Users' own bots, in every form that the manual lists. Only this package tells the forms apart."""

from torreon.own_bots.faults import BotError, describe
from torreon.own_bots.finding import current_folder_first, is_address, own_bot_in, short_name
from torreon.own_bots.seating import OwnBot, seeded_globals

__all__ = [
    "BotError",
    "OwnBot",
    "current_folder_first",
    "describe",
    "is_address",
    "own_bot_in",
    "seeded_globals",
    "short_name",
]
