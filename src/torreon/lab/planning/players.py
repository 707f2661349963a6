"""Who plays: our bots and one-note strategies by name, and users' own."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from torreon.bots import LEVELS
from torreon.bots.base import Policy
from torreon.bots.simple import strategies
from torreon.engine import Game
from torreon.engine.settings import find_name
from torreon.errors import SettingsError
from torreon.lab.planning.oracle import Oracle
from torreon.lab.planning.own_bots import name_of
from torreon.language import Message, quoted
from torreon.own_bots import own_bot_in


@dataclass(frozen=True)
class Player:
    name: str
    own: object = None  # A user's class, object or function.

    def __hash__(self) -> int:
        return hash(self.name)


def read_players(seats: object) -> tuple[Player, ...]:
    """From text with commas, one bot, or a list. Our bots' names are checked by `line_up`."""
    if isinstance(seats, str):
        seats = seats.split(",")
    given = list(seats) if isinstance(seats, Iterable) else [seats]
    if not given:
        raise SettingsError(Message("own_bot.error.shape", name=quoted(seats)))
    players: list[Player] = []
    for player in map(_read_player, given):
        same = next((seen for seen in players if seen.own is player.own is not None), None)
        if not same and player.own is not None and player.name in (seen.name for seen in players):
            # Two objects of one class are different bots, and results tell bots apart by name.
            player = Player(f"{player.name} ({len(players) + 1})", player.own)
        players.append(same or player)
    return tuple(players)


def _read_player(given: object) -> Player:
    name = given.strip() if isinstance(given, str) else name_of(given)
    return Player(name, own_bot_in(given))


def line_up(players: tuple[Player, ...], game: Game) -> tuple[Player, ...]:
    """A player for each seat. A single kind of player fills any number of seats."""
    known = (*LEVELS, *strategies(game))
    named = tuple(
        Player(find_name("bot", player.name, known)) if player.own is None else player
        for player in players
    )
    if len(set(named)) == 1:
        return named[:1] * game.players
    if len(named) != game.players:
        raise seats_error(len(named), game)
    return named


def seats_error(count: int, game: Game) -> SettingsError:
    return SettingsError(Message("lab.error.seats", count=count, players=game.players))


@lru_cache(maxsize=8)
def policy_of(name: str, game: Game, oracle: Oracle) -> Policy:
    strategy = strategies(game).get(name)
    return strategy.policy if strategy else oracle.policy_for(name, game)
