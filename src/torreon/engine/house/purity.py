"""Notices a rule that draws random numbers or keeps something in `self`.

Its games could be played and stored, but never replayed.
"""

import copy
import random
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any

from torreon.engine.house.faults import BadAnswerError
from torreon.engine.house.rule import HouseRule
from torreon.language import Message, quoted

# Another thread may happen to draw during a call, so the rule gets more than one try.
_TRIES = 4

_looking_ahead = ContextVar("looking_ahead", default=False)


@contextmanager
def looking_ahead() -> Iterator[None]:
    """Leaves the generators unwatched, which is far faster, for steps that are never stored."""
    token = _looking_ahead.set(True)
    try:
        yield
    finally:
        _looking_ahead.reset(token)


def with_seeded_random(work: Callable[..., Any], *arguments: Any) -> Any:
    """Seeds `random` from the arguments, so that a rule that draws answers alike in each replay."""
    if _looking_ahead.get():
        return work(*arguments)
    before = random.getstate()
    random.seed(" ".join(map(str, arguments)))
    try:
        return work(*arguments)
    finally:
        random.setstate(before)


def without_randomness(generators: Sequence[Any], work: Callable[..., Any], *arguments: Any) -> Any:
    """Refuses the answer of a call that draws from a global generator, or from one of these."""
    for _ in range(_TRIES):
        before, answer, after = _states(generators), work(*arguments), _states(generators)
        if after == before:
            return answer
    if after[1:] == before[1:] and not _calls_random(work, arguments):
        return answer
    raise BadAnswerError(Message("house.fault.random"))


def _states(generators: Sequence[Any]) -> list[object]:
    states: list[object] = [random.getstate(), *map(_state_of, generators)]
    if get_state := _from_numpy("get_state"):
        _, key, *rest = get_state()
        states += [key.tobytes(), rest]
    return states


def _calls_random(work: Callable[..., Any], arguments: Sequence[Any]) -> bool:
    """Whether the call itself draws. During a slow rule, another thread may draw on every try."""
    called: set[object] = set()
    sys.setprofile(lambda frame, event, callee: called.add(callee) if event == "c_call" else None)
    try:
        work(*arguments)
    finally:
        sys.setprofile(None)
    return random.random in called or random.getrandbits in called


class Purity:
    """Calls a rule's methods, and refuses a call that draws or changes an attribute."""

    def __init__(self, rule: HouseRule[Any], source: bytes) -> None:
        # Reading the generators takes longer than most rules do, and many a file can reach none.
        imports = [line for line in source.splitlines() if b"import" in line]
        self._can_draw = not source or not all(line.startswith(b"from torreon") for line in imports)
        self._at_first = [(owner, _copied(dict(vars(owner)))) for owner in (rule, type(rule))]
        owners = rule, type(rule), sys.modules.get(type(rule).__module__)
        in_reach = [one for owner in owners for one in getattr(owner, "__dict__", {}).values()]
        kinds = random.Random, _from_numpy("Generator")
        self._generators = [one for one in in_reach if type(one) in kinds]

    def run(self, work: Callable[..., Any], *arguments: Any) -> Any:
        try:
            if self._can_draw and not _looking_ahead.get():
                answer = without_randomness(self._generators, work, *arguments)
            else:
                answer = work(*arguments)
        finally:
            changed = self._undo_changes()
        if changed:
            raise BadAnswerError(Message("house.fault.kept", attribute=quoted(min(changed))))
        return answer

    def _undo_changes(self) -> list[str]:
        """Returns the changed attributes' names. Other tables share the rule, so none may last."""
        changed = []
        for owner, at_first in self._at_first:
            if vars(owner) == at_first:
                continue
            for name, value in list(vars(owner).items()):
                lazy = isinstance(getattr(type(owner), name, None), cached_property)
                # A cache may fill, and Python itself adds some attributes on first use.
                if lazy or "cache" in name.lower() or name.startswith("__"):
                    at_first[name] = value
                elif name not in at_first:
                    changed.append(name)
                    delattr(owner, name)
                elif value is not at_first[name] and value != at_first[name]:
                    changed.append(name)
                    setattr(owner, name, _copied(at_first[name]))
        return changed


def _copied(value: Any) -> Any:
    """Copies containers to any depth. Anything else, such as the game, stays itself."""
    if not isinstance(value, list | dict | set | deque):
        return value
    twin = copy.copy(value)
    if isinstance(twin, list | dict):
        for key in twin if isinstance(twin, dict) else range(len(twin)):
            twin[key] = _copied(twin[key])
    return twin


def _from_numpy(name: str) -> Any:
    return getattr(sys.modules.get("numpy.random"), name, None)


def _state_of(generator: Any) -> object:
    if isinstance(generator, random.Random):
        return generator.getstate()
    return repr(generator.bit_generator.state)
