"""Commands that change who plays a seat. docs/playing.md says who may do what."""

from collections.abc import Mapping

from torreon.bots import LEVELS
from torreon.engine.settings import find_name
from torreon.language import Message, quoted
from torreon.records.record import clean_name
from torreon.table.errors import CommandError, NotYoursError, StaleError
from torreon.table.events import Event, Handed, Identified, Joined
from torreon.table.opening import checked_person, clean_entropy
from torreon.table.player import Attendance
from torreon.table.table import Table

STAND_IN = "medium"


def join(
    table: Table,
    holder: str,
    name: str | None,
    entropy: str | None = None,
    own_bot: bool = False,
    person: str | None = None,
) -> Event:
    """Seats a new holder in the next open seat."""
    seat = next((seat for seat, player in enumerate(table.players, 1) if player.open), None)
    if seat is None:
        raise StaleError(Message("table.error.full"))
    # At a seat that was reopened, randomness would change the rolls that have been made.
    in_time = not (table.play.rolled_here or table.play.result)
    event: Joined = {
        "type": "joined",
        "seat": seat,
        "holder": holder,
        "name": clean_name(name) or table.players[seat - 1].name,
        "entropy": clean_entropy(entropy) if entropy and in_time else None,
    }
    if own_bot:
        event["own_bot"] = True
    if person:
        event["person"] = checked_person(person)
    return event


def identify(table: Table, holder: str, people: Mapping[str, str]) -> Identified | None:
    """Names the people, by burgh, of a table that was opened before logs held them."""
    unknown = (str(one.burgh) for one in table.players if one.holder == holder and not one.person)
    found = {burgh: checked_person(people[burgh]) for burgh in unknown if burgh in people}
    return {"type": "identified", "holder": holder, "people": found} if found else None


def hand_over(seat: int, level: str | None) -> Handed:
    """Gives a seat to a bot, or back to its holder. Whoever calls this has judged the right to."""
    return {"type": "handed", "seat": seat, "bot": level}


def resigning_seats(table: Table, holder: str | None) -> list[int]:
    """The seats that this holder could give up, the one to move first."""
    state = table.play.state
    if table.waiting or table.play.result:
        return []
    seats = [seat for seat in table.seats_of(holder) if not state.is_out(seat)]
    return sorted(seats, key=lambda seat: seat != state.seat) if len(seats) > 1 else seats


def resign(table: Table, holder: str, seat_text: str = "") -> Event:
    """Ends the game, unless other people can play on: then a bot takes over the seat."""
    table.check_under_way()
    seats = resigning_seats(table, holder)
    seat = _seat(table, seat_text) if seat_text else next(iter(seats), 0)
    if seat not in seats:
        raise NotYoursError(Message("table.error.not_your_seat"))
    state = table.play.state
    rivals = [rival for rival in state.seats if rival != seat and not state.is_out(rival)]
    if len(rivals) > 1 and any(table.players[rival - 1].bot is None for rival in rivals):
        return {**hand_over(seat, STAND_IN), "by": holder}
    return {"type": "ended", "winners": rivals, "reason": "resigned"}


def hand_to_bot(
    table: Table, holder: str, attendance: Attendance, seat_text: str = "", level: str = STAND_IN
) -> Event:
    seat = _seat(table, seat_text)
    player = table.players[seat - 1]
    # An open seat is the host's to fill.
    owner = player.holder or table.host
    if player.bot:
        raise CommandError(Message("table.error.already_bot"))
    if owner != holder and not attendance.absent(owner):
        raise NotYoursError(
            Message("table.error.host_only" if player.open else "table.error.not_absent")
        )
    return {**hand_over(seat, find_name("bot", level, LEVELS)), "by": holder}


def reclaim(table: Table, holder: str, seat_text: str = "") -> Event:
    seat = _seat(table, seat_text)
    player = table.players[seat - 1]
    if player.holder != holder or player.bot is None:
        raise NotYoursError(Message("table.error.not_your_seat"))
    return {**hand_over(seat, None), "by": holder}


def reopen(table: Table, holder: str, attendance: Attendance, seat_text: str = "") -> Event:
    """Frees the seat of an absent guest or of a bot, for whoever has the invitation."""
    seat = _seat(table, seat_text)
    player = table.players[seat - 1]
    if holder != table.host:
        raise NotYoursError(Message("table.error.host_only"))
    if not table.online or player.open or player.holder == holder:
        raise CommandError(Message("table.error.not_reopened"))
    if player.holder and not attendance.absent(player.holder):
        raise CommandError(Message("table.error.not_absent"))
    return {"type": "reopened", "seat": seat, "by": holder}


def _seat(table: Table, text: str) -> int:
    players = table.game.players
    if text not in map(str, range(1, players + 1)):
        raise CommandError(Message("error.no_seat", seat=quoted(text), players=players))
    return int(text)
