"""Judges a command, and answers with the event that it would add. Nothing is changed here."""

from collections.abc import Callable

from torreon.bots import LEVELS
from torreon.errors import IllegalStepError
from torreon.games import Roll
from torreon.games.settings import find_name
from torreon.language import Message, quoted
from torreon.records import MAX_STEPS
from torreon.records.record import clean_name
from torreon.table import consent
from torreon.table.bot_turn import BOT, PACES
from torreon.table.errors import CommandError, NotYoursError, StaleError
from torreon.table.events import Event, Handed
from torreon.table.opening import clean_entropy
from torreon.table.table import Table

MAX_COMMAND_LENGTH = 4000
STAND_IN = "medium"


def decide(table: Table, holder: str | None, command: str, version: int | None = None) -> Event:
    """`version` is that of the view which the sender saw: a repeated command is then stale."""
    if holder is None or not (holder == BOT or table.knows(holder)):
        raise NotYoursError(Message("table.error.spectator"))
    if version is not None and version != table.version:
        raise StaleError(Message("table.error.stale", given=quoted(version), version=table.version))
    if len(command) > MAX_COMMAND_LENGTH:
        raise CommandError(Message("table.error.long_command", limit=MAX_COMMAND_LENGTH))

    verb, *words = command.lower().split() or [""]
    if verb in consent.ALLOWED and not words:
        return consent.propose(table, holder, verb)
    if verb in _COMMANDS and holder != BOT:
        handle, most_words = _COMMANDS[verb]
        if len(words) > most_words:
            raise CommandError(Message("table.error.unreadable", text=quoted(command)))
        return handle(table, holder, *words)
    return _play(table, holder, command)


def join(table: Table, holder: str, name: str | None, entropy: str | None = None) -> Event:
    """Seats a new holder in the next open seat."""
    seat = next((seat for seat, player in enumerate(table.players, 1) if player.open), None)
    if seat is None:
        raise StaleError(Message("table.error.full"))
    return {
        "type": "joined",
        "seat": seat,
        "holder": holder,
        "name": clean_name(name) or table.players[seat - 1].name,
        "entropy": clean_entropy(entropy) if entropy else None,
    }


def hand_over(seat: int, level: str | None) -> Handed:
    """Gives a seat to a bot, or back to its holder. Whoever calls this has judged the right to."""
    return {"type": "handed", "seat": seat, "bot": level}


def may_move(table: Table, holder: str | None) -> bool:
    if table.waiting or table.play.result:
        return False
    return table.mover.bot is not None if holder == BOT else table.mover.played_by(holder)


def _play(table: Table, holder: str, command: str) -> Event:
    _check_under_way(table)
    if not may_move(table, holder):
        raise NotYoursError(Message("table.error.not_your_turn"))
    if command.strip().lower() == "roll":
        steps = [_roll(table, holder)]
    else:
        steps = _checked_steps(table, command.split(";"))
    # A series is cut at the limit, so that play reaches it and is seen to have stopped.
    steps = steps[: MAX_STEPS - len(table.play.steps)]
    if not steps:
        raise CommandError(Message("error.record.too_long", limit=MAX_STEPS))
    return {"type": "played", "steps": steps, "holder": None if holder == BOT else holder}


def _roll(table: Table, holder: str) -> str:
    if table.real_dice and holder != BOT and table.play.state.rolling:
        raise CommandError(Message("table.error.enter_faces"))
    return str(table.play.next_roll())


def _checked_steps(table: Table, texts: list[str]) -> list[str]:
    """One seat's steps in a row. They stand or fall together."""
    state = table.play.state
    steps = []
    for text in texts:
        step = table.game.read_step(text)
        if isinstance(step, Roll) and not table.real_dice:
            raise CommandError(Message("table.error.no_faces"))
        if state.seat != table.play.state.seat:
            raise state.illegal(step, Message("table.error.not_your_turn"))
        state = state.after(step)
        steps.append(str(step))
    return steps


def _check_under_way(table: Table) -> None:
    if table.play.result:
        raise IllegalStepError(Message("refusal.over"))
    if table.waiting:
        raise CommandError(Message("table.error.waiting"))


def resigning_seats(table: Table, holder: str | None) -> list[int]:
    """The seats that this holder could give up, the one to move first."""
    state = table.play.state
    if table.waiting or table.play.result:
        return []
    seats = [seat for seat in table.seats_of(holder) if not state.is_out(seat)]
    return sorted(seats, key=lambda seat: seat != state.seat)


def _resign(table: Table, holder: str, seat_text: str = "") -> Event:
    """Ends the game, unless other people can play on: then a bot takes over the seat."""
    _check_under_way(table)
    seats = resigning_seats(table, holder)
    seat = _seat(table, seat_text) if seat_text else next(iter(seats), 0)
    if seat not in seats:
        raise NotYoursError(Message("table.error.not_your_seat"))
    state = table.play.state
    rivals = [
        rival
        for rival in range(1, table.game.players + 1)
        if rival != seat and not state.is_out(rival)
    ]
    if len(rivals) > 1 and any(table.players[rival - 1].bot is None for rival in rivals):
        return hand_over(seat, STAND_IN)
    return {"type": "ended", "winners": rivals, "reason": "resigned"}


def _hand_to_bot(table: Table, holder: str, seat_text: str = "", level: str = STAND_IN) -> Event:
    seat = _seat(table, seat_text)
    if holder not in (table.host, table.players[seat - 1].holder):
        raise NotYoursError(Message("table.error.host_only"))
    if table.players[seat - 1].bot:
        raise CommandError(Message("table.error.already_bot"))
    return hand_over(seat, find_name("bot", level, LEVELS))


def _reclaim(table: Table, holder: str, seat_text: str = "") -> Event:
    seat = _seat(table, seat_text)
    player = table.players[seat - 1]
    if player.holder != holder or player.bot is None:
        raise NotYoursError(Message("table.error.not_your_seat"))
    return hand_over(seat, None)


def _set_pace(table: Table, holder: str, pace: str = "") -> Event:
    return {"type": "paced", "pace": find_name("pace", pace, PACES)}


def may_add_entropy(table: Table, holder: str | None) -> bool:
    """Each holder may add randomness once a game, until the table first rolls."""
    play = table.play
    if not table.online or table.real_dice or play.rolled_here or play.result:
        return False
    return table.knows(holder) and holder not in play.entropy_from


def _add_entropy(table: Table, holder: str, entropy: str = "") -> Event:
    if not entropy or not may_add_entropy(table, holder):
        raise CommandError(Message("table.error.cannot.entropy"))
    return {"type": "stirred", "holder": holder, "entropy": clean_entropy(entropy)}


def _seat(table: Table, text: str) -> int:
    players = table.game.players
    if text not in map(str, range(1, players + 1)):
        raise CommandError(Message("error.no_seat", seat=quoted(text), players=players))
    return int(text)


# Each command's handler, and the most words that may follow its name.
_COMMANDS: dict[str, tuple[Callable[..., Event], int]] = {
    "accept": (consent.accept, 0),
    "decline": (consent.decline, 0),
    "resign": (_resign, 1),
    "bot": (_hand_to_bot, 2),
    "reclaim": (_reclaim, 1),
    "pace": (_set_pace, 1),
    "entropy": (_add_entropy, 1),
}
