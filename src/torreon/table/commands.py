"""Checks a command and returns the event that it would add. Nothing is changed here."""

from torreon.engine import Roll
from torreon.engine.settings import find_name
from torreon.errors import HouseRuleError
from torreon.language import Message, quoted
from torreon.records import MAX_STEPS
from torreon.table import consent, seats
from torreon.table.bot_turn import BOT, PACES
from torreon.table.errors import CommandError, NotYoursError, StaleError
from torreon.table.events import Event, Played
from torreon.table.opening import clean_entropy
from torreon.table.player import NOBODY_ABSENT, Attendance
from torreon.table.table import Table

MAX_COMMAND_LENGTH = 4000

_ABOUT_OFFERS = {*consent.REQUESTS, "accept", "decline"}
# These mean the same in any position, so that quick bots cannot keep overtaking them.
_IN_ANY_POSITION = {"reclaim", "pace"}
_NOT_STEPS = {*_ABOUT_OFFERS, *_IN_ANY_POSITION, "resign", "bot", "reopen", "entropy"}


def decide(
    table: Table,
    holder: str | None,
    command: str,
    version: int | None = None,
    attendance: Attendance = NOBODY_ABSENT,
) -> Event:
    """Returns the event for a command, or raises.

    `version` is that of the view which the sender saw, so a repeated command is stale.
    """
    if holder is None or not (holder == BOT or table.knows(holder)):
        raise NotYoursError(Message("table.error.spectator"))
    if len(command) > MAX_COMMAND_LENGTH:
        raise CommandError(Message("table.error.long_command", limit=MAX_COMMAND_LENGTH))
    verb, *words = command.lower().split() or [""]
    seen = table.version if version is None else version
    if seen != table.version and not _oldest_valid(table, holder, verb) <= seen < table.version:
        raise StaleError(Message("table.error.stale", given=quoted(seen), version=table.version))
    if holder == BOT or verb not in _NOT_STEPS or _is_house_move(table, holder, command):
        return _play(table, holder, command, seen)

    match verb, len(words):
        case "rematch", 1:
            return consent.propose(table, holder, attendance, "restart", *words)
        case _, 0 if verb in consent.REQUESTS:
            return consent.propose(table, holder, attendance, verb)
        case "accept", 0:
            return consent.accept(table, holder, attendance)
        case "decline", 0:
            return consent.decline(table, holder)
        case "resign", 0 | 1:
            return seats.resign(table, holder, *words)
        case "bot", 0 | 1 | 2:
            return seats.hand_to_bot(table, holder, attendance, *words)
        case "reclaim", 0 | 1:
            return seats.reclaim(table, holder, *words)
        case "reopen", 0 | 1:
            return seats.reopen(table, holder, attendance, *words)
        case "pace", 0 | 1:
            return {"type": "paced", "pace": find_name("pace", "".join(words), PACES), "by": holder}
        case "entropy", 0 | 1:
            return _add_entropy(table, holder, *words)
    raise CommandError(Message("table.error.unreadable", text=quoted(command)))


def _is_house_move(table: Table, holder: str, command: str) -> bool:
    """A house rule may have a verb that is also a command, such as `reopen`."""
    first = " ".join(command.lower().partition(";")[0].split())
    return may_move(table, holder) and first in map(str, table.play.state.moves())


def _oldest_valid(table: Table, holder: str, verb: str) -> int:
    """The sender must have seen their own latest command, and whatever this one is about."""
    return max(
        table.acted_at.get(holder, 1),
        table.acted_at.get(None, 1),
        1 if verb in _IN_ANY_POSITION else table.changed_at,
        table.offers.changed_at if verb in _ABOUT_OFFERS else 1,
    )


def may_move(table: Table, holder: str | None) -> bool:
    if table.waiting or table.play.fault or table.play.result:
        return False
    return table.mover.bot is not None if holder == BOT else table.mover.played_by(holder)


def _play(table: Table, holder: str, command: str, seen: int) -> Event:
    table.check_under_way()
    if table.play.fault:
        raise HouseRuleError(table.play.fault)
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
    event: Played = {"type": "played", "steps": steps, "holder": None if holder == BOT else holder}
    offers = table.offers
    concerned = holder != BOT and (offers.open or holder in offers.closed)
    if concerned and (seen < offers.changed_at or len(table.play.state.moves()) == 1):
        event["no_answer"] = True
    return event


def _roll(table: Table, holder: str) -> str:
    if table.real_dice and holder != BOT and table.play.state.rolling:
        raise CommandError(Message("table.error.enter_faces"))
    roll = table.play.next_roll()
    if table.game.house:
        table.play.state.after(roll)  # A step at which a rule fails must never be stored.
    return str(roll)


def _checked_steps(table: Table, texts: list[str]) -> list[str]:
    """Checks one seat's consecutive steps. If one is illegal, all are refused."""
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
