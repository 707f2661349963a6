"""Users' own bots, in every form that the manual lists. Only this package tells the forms apart."""

from torreon.own_bots.players import (
    Player,
    current_folder_first,
    describe,
    is_address,
    read_player,
    short_name,
)
from torreon.own_bots.seating import SEEDS, BotError, SeatedBot, built_in_policy, seeded_globals

__all__ = [
    "SEEDS",
    "BotError",
    "Player",
    "SeatedBot",
    "built_in_policy",
    "current_folder_first",
    "describe",
    "is_address",
    "read_player",
    "seeded_globals",
    "short_name",
]
