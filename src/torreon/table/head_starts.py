"""Head starts from one game to the next. They follow the player, and may slide to keep it even."""

from collections.abc import Collection

from torreon.engine import Game
from torreon.engine.head_start import HeadStart, fit_head_start
from torreon.errors import SettingsError
from torreon.table.events import Rematched
from torreon.table.table import Table


def evened(game: Game, head_start: HeadStart, winners: Collection[int]) -> HeadStart:
    """Moves the head start a step toward the losers: the winners lose one, or the losers gain one.

    A draw changes nothing, and nor does a step for which the variant has no room.
    """
    if not 0 < len(winners) < game.players:
        return head_start
    seats = list(enumerate(head_start, 1))
    if all(steps for seat, steps in seats if seat in winners):
        return tuple(steps - (seat in winners) for seat, steps in seats)
    slid = tuple(min(steps + (seat not in winners), game.most_head_start) for seat, steps in seats)
    try:
        game.start(slid)
    except SettingsError:
        return head_start
    return slid


def next_head_start(table: Table) -> HeadStart:
    """Returns the head start that these seats' players would have in the next game."""
    head_start, result = tuple(player.head_start for player in table.players), table.play.result
    if table.keep_it_even and result:
        return evened(table.game, head_start, result.winners)
    return head_start


def rematch(table: Table, secret: str, preset: str | None = None) -> Rematched:
    """Makes the event for the next game, with any preset applied to the table's rules."""
    event: Rematched = {"type": "rematched", "secret": secret}
    game = table.game
    if preset:
        game = type(game)({**game.settings, **game.presets[preset], "players": game.players})
        event["rules"] = dict(game.settings)
    first, *others = fit_head_start(next_head_start(table), game.players, game.most_head_start)
    if first or any(others):
        event["head_start"] = [*others, first]
        event["start"] = str(game.start(event["head_start"]))
    return event
