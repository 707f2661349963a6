"""What a guest bot does next, given a view of its table."""

import random
import secrets
from typing import NamedTuple

from torreon.engine import Game, find_game
from torreon.json_types import Json
from torreon.own_bots import SEEDS, SeatedBot
from torreon.table.bot_turn import PACES


class Intent(NamedTuple):
    """A command, or None for the bot's own step, and the seconds to wait before sending it."""

    command: str | None
    pause: float = 0


def game_of(view: Json) -> Game:
    return find_game(view["game"])(view["rules"])


def is_over(view: Json) -> bool:
    return bool(view["result"] or view["ending"])


def intent(view: Json, wants_rematch: bool) -> Intent | None:
    """Decides what to send next, if anything. Like the server's bots, it accepts every offer."""
    seat, offer = view["yours"][0], view["offer"]
    if offer and seat not in offer["agreed"]:
        return Intent("accept")
    if view["players"][seat - 1]["bot"]:
        return Intent(f"reclaim {seat}")
    if is_over(view):
        return Intent("rematch") if wants_rematch and not offer else None
    if not view["turn"]:
        return None
    # A step would overtake an undo that others have yet to answer.
    return Intent(None, (offer or {}).get("seconds") or PACES.get(view["pace"], 0))


class Mover:
    """Keeps a fresh bot for each game at the table."""

    def __init__(self, name: str, view: Json) -> None:
        self._name = name
        self._begin_game(view)

    def step(self, view: Json) -> str:
        if view["number"] != self._number:
            self._begin_game(view)
        state = self._game.parse(view["position"])
        if not state.rolling:
            return self._bot.command(state, secrets.randbelow(SEEDS))
        return str(state.roll(random.SystemRandom())) if view["dice"] == "real" else "roll"

    def _begin_game(self, view: Json) -> None:
        self._number, self._game = view["number"], game_of(view)
        self._bot = SeatedBot.at_table(self._name, self._game, secrets.randbelow(SEEDS))
