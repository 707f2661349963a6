"""The games that a table has had, for a page that replays or reviews one."""

from collections.abc import Iterator
from typing import TypedDict

from torreon.language.message import MessageJson
from torreon.table.bot_turn import ending
from torreon.table.table import Table
from torreon.table.view import setup_view
from torreon.table.view_types import PlayerJson

MOST_LISTED = 200


class PlayedGame(TypedDict):
    number: int
    players: list[PlayerJson]
    ending: MessageJson | None


class EarlierGames(TypedDict):
    """A table's earlier games, the latest first."""

    games: list[PlayedGame]


def played_games(table: Table) -> Iterator[PlayedGame]:
    """Yields the games one at a time, so that a host can do other work in between."""
    for number in range(len(table.earlier), 0, -1)[:MOST_LISTED]:
        yield _played_game(table.at_game(number))


def _played_game(then: Table) -> PlayedGame:
    setup, message = setup_view(then), ending(then)
    told = message.to_json() if message else None
    return {"number": setup["number"], "players": setup["players"], "ending": told}
