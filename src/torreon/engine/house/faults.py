"""Says where in a rule's file something went wrong."""

from collections.abc import Callable
from importlib.util import decode_source
from pathlib import PurePath
from traceback import extract_tb
from typing import Any

from torreon.engine.game import Game, State
from torreon.errors import HouseRuleError, IllegalStepError, TorreonError
from torreon.language import Message, printable, quoted

_LONGEST_REASON = 300


class BadAnswerError(Exception):
    """A rule's method misbehaved. `chain.guarded` adds the rule's name, file and line."""

    def __init__(self, problem: Message) -> None:
        self.problem = problem


class FitsError(HouseRuleError):
    """A fault in `fits`, which is asked about one tower and does not know the whole position."""

    def with_position(self, state: State) -> HouseRuleError:
        params = self.message.params
        position = f"{state}, {params['position']}"
        return HouseRuleError(Message("house.fault", **{**params, "position": position}))


def rule_fault(
    name: str,
    method: Callable[..., Any],
    position: object,
    problem: Message,
    error: BaseException | None = None,
) -> HouseRuleError:
    """Makes an error that names the line which raised `error`, or else the method's first line."""
    code = method.__code__
    line = (error and _line_in(code.co_filename, error)) or code.co_firstlineno
    message = Message(
        "house.fault",
        name=name,
        # Everybody at a table sees this, and the folder may hold the host's user name.
        file=printable(PurePath(code.co_filename).name),
        line=str(line),
        problem=problem,
        position=printable(str(position)),
    )
    return HouseRuleError(message) if isinstance(position, State) else FitsError(message)


def replay_fault(game: Game, kept: int, step: object, error: TorreonError) -> Message | None:
    """Blames a designer's rules, if the game has any, for a stored step that cannot be made."""
    names = tuple(one.name for one in game.custom_rules)
    if not (names and isinstance(error, HouseRuleError | IllegalStepError)):
        return None
    refused = Message("house.replay.refused", step=quoted(step))
    problem = error.message if isinstance(error, HouseRuleError) else refused
    return Message("house.replay.broken", names=names, kept=kept, problem=problem)


def loading_fault(file: str, source: bytes, error: BaseException) -> HouseRuleError:
    try:
        decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        return HouseRuleError(Message("house.error.encoding", file=printable(file)))
    unreadable = isinstance(error, SyntaxError) and error.filename == file
    line = getattr(error, "lineno", None) if unreadable else _line_in(file, error)
    message = Message(
        "house.error.load", file=printable(file), line=str(line or 1), problem=raised(error)
    )
    return HouseRuleError(message)


def raised(error: BaseException) -> Message:
    if isinstance(error, BadAnswerError):
        return error.problem
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    reason = f"{type(error).__name__}: {detail}" if detail else type(error).__name__
    return Message("house.fault.raised", reason=printable(reason[:_LONGEST_REASON].rstrip(".")))


def _line_in(file: str, error: BaseException) -> int | None:
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == file]
    return lines[-1] if lines else None
