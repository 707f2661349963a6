"""Commands that need everybody's consent. At one device, asking is consent enough.

Whoever is playing must agree. A bystander, who is out or has a stand-in, is asked while present.
"""

from torreon.engine.settings import find_name
from torreon.language import Message
from torreon.records.record import Result, stopped_result
from torreon.table.bot_turn import capped
from torreon.table.errors import CommandError
from torreon.table.events import Event, Offered
from torreon.table.head_starts import rematch
from torreon.table.offers import Offer
from torreon.table.opening import new_secret
from torreon.table.player import Attendance
from torreon.table.table import Table

REQUESTS = ("undo", "draw", "rematch", "coach")


def undo_point(table: Table, holder: str | None) -> int | None:
    """Returns how many steps would remain after this holder's undo, or None if it is refused."""
    play = table.play
    # A finished game has revealed its secret, and with it every roll that would follow.
    if play.result and not table.real_dice:
        return None
    if play.stopped and play.state.winner is None and table.seats_of(holder):
        return len(play.steps)
    kept = play.latest_decision(table.seats_of(holder))
    # The server's dice would come again, now known. Real dice have no such future to reveal.
    if kept is not None and table.online and not table.real_dice and kept < play.now.rolled_at:
        return None
    return kept


def allowed_requests(table: Table, holder: str | None) -> list[str]:
    """Lists the `REQUESTS` that the holder may make now."""
    play, seated = table.play, bool(table.seats_of(holder))
    allowed = [] if undo_point(table, holder) is None else ["undo"]
    in_play = seated and not table.waiting and play.result is None
    if in_play:
        allowed.append("draw")
    if (play.result or capped(table)) and (seated or _hosts_only_bots(table, holder)):
        allowed.append("rematch")
    if in_play and not table.coach_allowed:
        allowed.append("coach")
    return allowed


def _hosts_only_bots(table: Table, holder: str | None) -> bool:
    only_bots = all(player.bot or player.own_bot or player.open for player in table.players)
    return holder == table.host and only_bots


def must_agree(table: Table, what: str) -> set[str]:
    """Returns the holders whose consent is needed. One who is out still plays the next game."""
    if what in ("rematch", "restart"):
        return table.people()
    is_out = table.play.state.is_out
    return {one for one in table.people() if not all(map(is_out, table.seats_of(one)))}


def awaited(table: Table) -> set[str]:
    """Returns the holders who have yet to answer the open offer."""
    offer = table.offer
    if offer is None:
        return set()
    return (must_agree(table, offer.what) | set(offer.bystanders)) - offer.agreed


def propose(
    table: Table, holder: str, attendance: Attendance, what: str, preset: str | None = None
) -> Event:
    """Asks for something. If a rival has already asked for the same, that is agreement."""
    offer = table.offer
    if preset is not None and "=" not in preset:
        preset = find_name("preset", preset, table.game.presets)
    if offer and (offer.what, offer.preset) == (what, preset):
        return accept(table, holder, attendance)
    if what == "restart":
        if not table.seats_of(holder):
            raise CommandError(Message("table.error.not_playing"))
        rematch(table, "", preset)  # Rules that do not fit are refused before anybody is asked.
    elif what not in allowed_requests(table, holder):
        raise CommandError(Message(f"table.error.cannot.{what}"))
    if offer and len(offer.agreed) > 1:
        raise CommandError(Message("table.error.offer_open"))
    return _agree(table, holder, attendance, Offer(what, holder, table.version, preset))


def accept(table: Table, holder: str, attendance: Attendance) -> Event:
    """Agrees to the open offer. Agreeing again drops the bystanders who have become absent."""
    offer = _offer_to(table, holder)
    event = _agree(table, holder, attendance, offer)
    if holder in offer.agreed and event["type"] == "offered":
        raise CommandError(Message("table.error.already_agreed"))
    return event


def decline(table: Table, holder: str) -> Event:
    """Turns an offer down, or takes one's own back."""
    _offer_to(table, holder)
    return {"type": "declined", "holder": holder}


def _offer_to(table: Table, holder: str) -> Offer:
    if table.offer is None or not (table.owned_by(holder) or holder == table.offer.proposer):
        raise CommandError(Message("table.error.no_offer"))
    return table.offer


def _agree(table: Table, holder: str, attendance: Attendance, offer: Offer) -> Event:
    agreed, playing = offer.agreed | {holder}, must_agree(table, offer.what)
    others = {player.holder for player in table.players if player.holder} - playing - agreed
    bystanders = sorted(other for other in others if not attendance.absent(other))
    if playing <= agreed and not bystanders:
        return _outcome(table, offer, agreed)
    event: Offered = {"type": "offered", "what": offer.what, "holder": holder}
    if offer.preset:
        event["preset"] = offer.preset
    if bystanders:
        event["bystanders"] = bystanders
    return event


def _outcome(table: Table, offer: Offer, agreed: set[str]) -> Event:
    if offer.what == "coach":
        return {"type": "coached"}
    if offer.what == "draw":
        return _stopped(table)
    if offer.what == "undo":
        return _undone(table, offer.proposer)
    event = rematch(table, new_secret(), offer.preset)
    if returning := sorted(agreed - table.people() - {offer.proposer}):
        event["returning"] = returning
    return event


def _undone(table: Table, proposer: str) -> Event:
    kept = undo_point(table, proposer)
    if kept is None:
        raise CommandError(Message("table.error.cannot.undo"))
    return {"type": "undone", "kept": kept}


def _stopped(table: Table) -> Event:
    result = stopped_result(table.play.state)
    if len(result.winners) == table.game.players and not table.play.now.rolls:
        result = Result((), "agreed")
    return {"type": "ended", **result.to_json()}
