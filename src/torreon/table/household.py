"""What a table adds to a household: its line in the list of games, results and head starts.

A household is a set of entries, each JSON under a key; docs/architecture.md lists them. Those made
here follow from the log alone, so a host that missed the end of a game can still work them out.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeAlias, TypedDict

from torreon.engine.rulebook import variant_name
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.table.bot_turn import ending
from torreon.table.head_starts import next_head_start
from torreon.table.honours import feats_by_step, honours
from torreon.table.player import titles
from torreon.table.table import Table

_KEY_DIGITS = 16


class ListedPlayer(TypedDict):
    """Only the household's own seats show their `holder` and `person`."""

    burgh: int
    title: MessageJson
    holder: str | None
    person: str | None


class Listing(TypedDict):
    """A table in the list of games. `seen` is in milliseconds since 1970, as all times here are."""

    id: str
    game: str
    variant: MessageJson
    players: list[ListedPlayer]
    online: bool
    version: int
    over: bool
    status: MessageJson
    seen: int


class GameResult(TypedDict):
    """One person's game. After an undo, one with a higher `version` takes its place."""

    game: str
    at: int
    version: int
    won: bool
    feats: list[str]
    # The levels of the bots at the table.
    rivals: list[str]


class KeptHeadStart(TypedDict):
    """`who` holds people's ids and other seats' kinds, sorted, and `steps` follows it."""

    game: str
    who: list[str]
    steps: list[int]
    keepEven: bool
    changed: int


Entries: TypeAlias = Mapping[str, Listing | GameResult | KeptHeadStart]


def entries_from(
    table_id: str, table: Table, holders: Collection[str], since: int, now: int
) -> Iterator[Entries]:
    """Yields what has changed since a version, in parts, so that a host can work in between."""
    for number, play in enumerate([*(game.play for game in table.earlier), table.play], 1):
        if play.settled_at > since:
            then, earned = table.at_game(number), set[tuple[int, str]]()
            for feats in feats_by_step(then):
                earned.update(feats)
                yield {}
            yield _results(then, earned, holders, now)
            if then.keep_it_even and not then.online:
                yield _head_start(then, now)
    yield {f"game.{table_id}": _listing(table_id, table, holders, now)}


def _results(
    table: Table, earned: set[tuple[int, str]], holders: Collection[str], now: int
) -> Entries:
    players, key = table.line_up(), table.play.proof.commitment[:_KEY_DIGITS]
    rivals = [player.bot for player in players if player.bot and not player.stand_in]
    seats = zip(players, honours(table, earned), strict=True)
    # Two devices may seat one person against themselves. The win then comes last, and stays.
    return {
        f"result.{player.person}.{key}": GameResult(
            game=table.game.name,
            at=now,
            version=table.play.settled_at,
            won=won,
            feats=feats,
            rivals=rivals,
        )
        for player, (won, feats) in sorted(seats, key=lambda seat: seat[1])
        if player.person and player.holder in holders
    }


def _head_start(table: Table, now: int) -> Entries:
    """The head start of these players' next game, wherever they start it."""
    seats = sorted(
        (player.person or ("human" if player.holder else str(player.bot)), player.burgh, steps)
        for player, steps in zip(table.players, next_head_start(table), strict=True)
    )
    who, game = [name for name, _, _ in seats], table.game.name
    kept = KeptHeadStart(
        game=game, who=who, steps=[steps for _, _, steps in seats], keepEven=True, changed=now
    )
    return {f"head-start.{game}.{'.'.join(who)}": kept}


def _listing(table_id: str, table: Table, holders: Collection[str], now: int) -> Listing:
    named = zip(table.players, titles(table.line_up()), strict=True)
    ended = ending(table)
    return {
        "id": table_id,
        "game": table.game.name,
        "variant": variant_name(table.game).to_json(),
        "players": [
            {
                "burgh": player.burgh,
                "title": title.to_json(),
                "holder": player.holder if player.holder in holders else None,
                "person": player.person if player.holder in holders else None,
            }
            for player, title in named
        ],
        "online": table.online,
        "version": table.version,
        "over": ended is not None,
        "status": (ended or _status(table, holders)).to_json(),
        "seen": now,
    }


def _status(table: Table, holders: Collection[str]) -> Message:
    own = [player for player in table.players if player.holder in holders]
    if table.waiting:
        return Message("saved.waiting")
    if own and all(player.stand_in for player in own):
        return Message("saved.left")
    if own == [table.mover]:
        return Message("saved.your_turn")
    return Message("saved.turn", who=titles(table.players)[table.play.state.seat - 1])
