"""Finds a house rule's fault before play reaches it, so that a stuck table can say why."""

from torreon.errors import HouseRuleError
from torreon.language import Message
from torreon.table.play import Play


def fault_ahead(play: Play, real_dice: bool) -> list[Message]:
    """What would go wrong at the next step. With real dice, nobody knows the next roll."""
    state = play.state
    if not state.game.reaches_any_position:
        return []
    try:
        if state.rolling and not real_dice:
            state.after(play.next_roll())
        for move in state.moves():
            state.after(move)
    except HouseRuleError as error:
        return [error.message]
    return []
