"""Links the rules that override one method, and checks what each of them answers."""

from collections.abc import Callable, Iterable
from functools import partial
from types import CodeType, FunctionType
from typing import Any, TypeAlias

from torreon.engine.house.faults import BadAnswerError, raised, rule_fault
from torreon.engine.house.rule import HouseRule, is_words
from torreon.engine.house.state import HouseState
from torreon.engine.steps import Move
from torreon.errors import HouseRuleError, SettingsError
from torreon.language import Message, quoted

Method: TypeAlias = Callable[..., Any]

MOST_DICE = 8


def in_order(rules: Iterable[HouseRule[Any]], base: type, name: str) -> list[HouseRule[Any]]:
    """Lists the rules that override a method, starting with the one nearest the plain game.

    One that never calls `super()` must come first, or it would silence the others. Those with moves
    of their own come next, so that the rest see these moves as they see any other.
    """
    found = overriding(rules, base, name)
    replacing = [rule for rule in found if not _reaches_super(type(rule), name)]
    if len(replacing) > 1:
        one, other = (rule.name for rule in replacing[:2])
        raise SettingsError(Message("house.clash.method", one=one, other=other, method=name))

    def rank(rule: HouseRule[Any]) -> tuple[bool, ...]:
        # Stored games have a rule that reaches `super()` by another function ahead of the rest.
        return rule not in replacing, _calls_super(getattr(type(rule), name)), not rule.verbs

    return sorted(found, key=rank)


def overriding(rules: Iterable[HouseRule[Any]], base: type, name: str) -> list[HouseRule[Any]]:
    return [rule for rule in rules if getattr(type(rule), name) is not getattr(base, name)]


def _calls_super(method: Method) -> bool:
    # Python gives a function this variable if it mentions `super`. A decorator hides that.
    code = getattr(method, "__code__", None)
    return code is None or hasattr(method, "__wrapped__") or "__class__" in code.co_freevars


def _reaches_super(rule: type, name: str) -> bool:
    """Follows the names that a method uses to the rule's other methods and its file's functions."""
    functions = [getattr(rule, name)]
    for function in functions:
        if _calls_super(function):
            return True
        names = _names_in(function.__code__)
        if "super" in names or {"Rule", name} <= names:
            return True
        # `state.moves()` is no call of the rule's own `moves`.
        for one in names - _CHECKS.keys():
            helper = getattr(rule, one, None) or function.__globals__.get(one)
            if isinstance(helper, FunctionType) and helper not in functions:
                functions.append(helper)
    return False


def _names_in(code: CodeType) -> set[str]:
    inner = [_names_in(one) for one in code.co_consts if isinstance(one, CodeType)]
    return set(code.co_names).union(*inner)


def guarded(rule: HouseRule[Any], name: str, watches: Iterable[Method]) -> Method:
    """Wraps a rule's method, so that an exception or a wrong result names its file and line.

    Each of `watches` takes a function and its arguments, and calls it under some check.
    """
    method, check = getattr(rule, name), _CHECKS[name]

    def checked(subject: Any, *others: Any) -> Any:
        return check(subject, method(subject, *others))

    watched: Method = checked
    for watch in watches:
        watched = partial(watch, watched)

    def call(subject: Any, *others: Any) -> Any:
        try:
            return watched(subject, *others)
        except HouseRuleError:
            raise
        except (Exception, SystemExit) as error:
            where = subject if isinstance(subject, HouseState) else f"{name}{(subject, *others)}"
            cause = error.__cause__ if isinstance(error, BadAnswerError) else error
            raise fault(rule, name, where, raised(error), cause) from cause

    return call


def fault(
    rule: HouseRule[Any],
    name: str,
    subject: object,
    problem: Message,
    error: BaseException | None = None,
) -> HouseRuleError:
    method = getattr(type(rule), name)
    return rule_fault(rule.name, getattr(method, "__wrapped__", method), subject, problem, error)


def _wrong(answer: object, wanted: Message) -> BadAnswerError:
    return BadAnswerError(Message("house.fault.answer", answer=quoted(answer), wanted=wanted))


def _state(before: HouseState, answer: Any) -> HouseState:
    if type(answer) is not type(before) or not _same_game(before, answer):
        raise _wrong(answer, Message("house.wanted.state"))
    if flaw := answer.flaw():
        raise BadAnswerError(flaw)
    settled: HouseState = answer.settled()
    return settled


def _same_game(one: HouseState, other: HouseState) -> bool:
    return one.game is other.game or one.game == other.game


def _moves(state: HouseState, answer: object) -> tuple[Move, ...]:
    if not isinstance(answer, Iterable) or isinstance(answer, str | Move):
        raise _wrong(answer, Message("house.wanted.moves"))
    moves = list(answer)
    for move in moves:
        if type(move) is not Move or move.verb not in state.game.verbs:
            raise _wrong(move, Message("house.wanted.moves"))
    # A set's order differs from one process to the next, and the next rule may depend on it.
    return tuple(sorted(moves, key=str) if isinstance(answer, set) else dict.fromkeys(moves))


def _count(state: HouseState, answer: object) -> int:
    if type(answer) is not int or not 1 <= answer <= MOST_DICE:
        raise _wrong(answer, Message("house.wanted.dice", most=MOST_DICE))
    return answer


def _seat(state: HouseState, answer: object) -> int | None:
    if answer is not None and (type(answer) is not int or answer not in state.seats):
        raise _wrong(answer, Message("house.wanted.seat"))
    return answer


def _truth(below: object, answer: object) -> bool:
    if answer is None:
        raise _wrong(answer, Message("house.wanted.truth"))
    return bool(answer)


def _seats(seat: int, answer: object) -> list[int]:
    seats = list(answer) if isinstance(answer, Iterable) else None
    if seats is None or any(type(one) is not int for one in seats):
        raise _wrong(answer, Message("house.wanted.seats"))
    return seats


def _any_words(state: HouseState, answer: object) -> object:
    return _words(state, answer) if answer else None


def _words(state: HouseState, answer: object) -> object:
    if not is_words(answer):
        raise _wrong(answer, Message("house.wanted.words"))
    return answer


_CHECKS: dict[str, Method] = {
    "start": _state,
    "after": _state,
    "moves": _moves,
    "dice": _count,
    "defence": _count,
    "winner": _seat,
    "fits": _truth,
    "wins_with": _seats,
    "label": _words,
    "narration": _any_words,
    "tower_label": _any_words,
}
