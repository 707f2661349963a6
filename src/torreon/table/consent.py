"""Commands that need everybody's consent. At one device, asking is consent enough."""

from collections.abc import Callable

from torreon.language import Message
from torreon.records.record import Result, stopped_result
from torreon.table.bot_turn import capped
from torreon.table.errors import CommandError
from torreon.table.events import Event
from torreon.table.head_starts import rematch
from torreon.table.opening import new_secret
from torreon.table.table import Table


def undo_point(table: Table, holder: str | None) -> int | None:
    """The steps that would remain after this holder's undo, or None if there can be none."""
    play = table.play
    # A finished game has revealed its secret, and with it every roll that would follow.
    if play.result and (table.online or not table.real_dice):
        return None
    if play.stopped and play.state.winner is None and table.seats_of(holder):
        return len(play.steps)
    kept = play.latest_deed(table.seats_of(holder))
    if kept is not None and table.online and kept < play.now.rolled_at:
        return None
    return kept


def _in_play(table: Table, holder: str | None) -> bool:
    return bool(table.seats_of(holder)) and not table.waiting and table.play.result is None


def _between_games(table: Table, holder: str | None) -> bool:
    involved = bool(table.seats_of(holder)) or (holder == table.host and not table.people())
    return involved and (table.play.result is not None or capped(table))


ALLOWED: dict[str, Callable[[Table, str | None], bool]] = {
    "undo": lambda table, holder: undo_point(table, holder) is not None,
    "draw": _in_play,
    "rematch": _between_games,
    "coach": lambda table, holder: _in_play(table, holder) and not table.coach_allowed,
}


def _undone(table: Table, proposer: str) -> Event:
    kept = undo_point(table, proposer)
    if kept is None:
        raise CommandError(Message("table.error.cannot.undo"))
    return {"type": "undone", "kept": kept}


def _stopped(table: Table, proposer: str) -> Event:
    result = stopped_result(table.play.state)
    if len(result.winners) == table.game.players and not table.play.now.rolls:
        result = Result((), "agreed")
    return {"type": "ended", **result.to_json()}


_OUTCOMES: dict[str, Callable[[Table, str], Event]] = {
    "undo": _undone,
    "draw": _stopped,
    "rematch": lambda table, _: rematch(table, new_secret()),
    "coach": lambda table, _: {"type": "coached"},
}


def propose(table: Table, holder: str, what: str) -> Event:
    """Asks for something. If a rival has already asked for the same, that is agreement."""
    if table.offer and table.offer.what == what:
        return accept(table, holder)
    if not ALLOWED[what](table, holder):
        raise CommandError(Message(f"table.error.cannot.{what}"))
    if table.people() <= {holder}:
        return _OUTCOMES[what](table, holder)
    return {"type": "offered", "what": what, "holder": holder}


def accept(table: Table, holder: str) -> Event:
    offer = table.offer
    if offer is None or holder not in table.people():
        raise CommandError(Message("table.error.no_offer"))
    if holder in offer.agreed:
        raise CommandError(Message("table.error.already_agreed"))
    if table.people() <= offer.agreed | {holder}:
        return _OUTCOMES[offer.what](table, offer.proposer)
    return {"type": "offered", "what": offer.what, "holder": holder}


def decline(table: Table, holder: str) -> Event:
    """Turns an offer down, or takes one's own back."""
    if table.offer is None or holder not in table.people():
        raise CommandError(Message("table.error.no_offer"))
    return {"type": "declined", "holder": holder}
