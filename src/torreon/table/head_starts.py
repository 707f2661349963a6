"""The next game's rules and head starts. A head start follows its player, and may slide."""

from collections.abc import Collection
from urllib.parse import parse_qsl

from torreon.engine import Game
from torreon.engine.head_start import HeadStart, fit_head_start
from torreon.engine.settings import by_setting_name
from torreon.errors import SettingsError
from torreon.language import Message
from torreon.table.events import Rematched
from torreon.table.table import Table

# Nobody can ask for these any more, but a stored request that is still open may name one.
_RETIRED_PRESETS = {"as-written": {"dead_ends": True}}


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


def changed_game(game: Game, change: str) -> Game:
    """Returns the game that `rematch CHANGE` asks for. The number of players stays.

    Settings, written as in a link, replace the rules. A preset is laid over the settings that
    were chosen, and those that follow from them are worked out anew.
    """
    kind, players = type(game), {"players": game.players}
    if "=" in change:
        given = dict(parse_qsl(change, keep_blank_values=True))
        asked = kind({**players, **by_setting_name(kind.declared, given)})
    else:
        wanted = {**game.changes(), **{**_RETIRED_PRESETS, **kind.presets}[change]}
        asked = kind.fitted(wanted)
        if asked == game:
            kind(wanted)  # If fitting has undone the preset, this says what rules it out.
    if asked.players != game.players:
        raise SettingsError(Message("table.error.same_players", players=game.players))
    return asked


def rematch(table: Table, secret: str, change: str | None = None) -> Rematched:
    """Makes the event for the next game, with any change of rules."""
    event: Rematched = {"type": "rematched", "secret": secret}
    game = table.game
    if change:
        game = changed_game(game, change)
        event["rules"] = dict(game.settings)
    first, *others = fit_head_start(next_head_start(table), game.players, game.most_head_start)
    if first or any(others):
        event["head_start"] = [*others, first]
        event["start"] = str(game.start(event["head_start"]))
    return event
