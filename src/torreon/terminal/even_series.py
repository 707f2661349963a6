"""Keeping it even in the terminal: what the next game's head start is, and whether to play it."""

from torreon.games.head_start import HeadStart, as_text
from torreon.language import Message
from torreon.table import Opening, Table
from torreon.table.head_starts import next_head_start
from torreon.terminal.narrator import Narrator


def tell_head_start(narrator: Narrator, key: str, head_start: HeadStart) -> None:
    players = zip(narrator.roster.names, head_start, strict=True)
    ahead = tuple(
        Message("head_start.of", name=name, count=steps) for name, steps in players if steps
    )
    narrator.say(Message(key, ahead=ahead or (Message("head_start.nobody"),)))


def next_opening(table: Table, narrator: Narrator) -> Opening | None:
    """The game after a finished one, if the people want it. Everyone moves along one seat."""
    head_start = next_head_start(table)
    narrator.screen.gap()
    tell_head_start(narrator, "head_start.next", head_start)
    if all(player.holder is None for player in table.players) or not _wants_another(narrator):
        narrator.say(Message("head_start.to_go_on", steps=as_text(head_start)))
        return None
    narrator.screen.gap()
    return Opening(
        game=table.game.name,
        rules=table.game.settings,
        seats=[
            player.bot if player.bot and not player.holder else "human" for player in table.players
        ],
        names=[player.name for player in table.players],
        burghs=[player.burgh for player in table.players],
        first=2,
        dice="real" if table.real_dice else "server",
        pace=table.pace,
        head_start=head_start,
        keep_it_even=True,
    )


def _wants_another(narrator: Narrator) -> bool:
    try:
        return narrator.screen.agrees(narrator.roster("head_start.another"))
    except EOFError:
        return False
