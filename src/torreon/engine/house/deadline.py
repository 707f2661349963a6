"""Interrupts a designer's rule that does not return.

A thread keeps the time, because a timer signal reaches neither Windows nor the bots' threads.
"""

import inspect
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import FrameType
from typing import Any

from torreon.engine.house.faults import BadAnswerError
from torreon.language import Message

if sys.platform != "emscripten":  # The static site has only the built-in rules.
    import ctypes

SECONDS = 3.0
# Bots and views go on trying a rule that has hung, and a server's other tables wait meanwhile.
_SECONDS_ONCE_HUNG = 0.2
_TICK_SECONDS = 0.05


class Overdue(BaseException):
    """A house rule ran too long. This is no `Exception`, so the rule's handlers let it pass."""


@dataclass(slots=True)
class _Call:
    frame: FrameType
    ticks_allowed: int
    # Counting ticks leaves out any time for which the process was suspended.
    ticks: int = 0


# Each thread's calls, the innermost last.
_calls: dict[int, list[_Call]] = {}


class Deadline:
    def __init__(self) -> None:
        self._ticks = round(SECONDS / _TICK_SECONDS)
        _start_clock()

    def run(self, work: Callable[..., Any], *arguments: Any) -> Any:
        calls = _calls.setdefault(threading.get_ident(), [])
        depth, call = len(calls), _Call(sys._getframe(), self._ticks)
        try:
            calls.append(call)
            return work(*arguments)
        except Overdue as overdue:
            if depth and call.ticks < calls[0].ticks / 2:
                raise  # The loop is in a rule that called this one.
            self._ticks = round(_SECONDS_ONCE_HUNG / _TICK_SECONDS)
            raise BadAnswerError(Message("house.fault.hung")) from overdue
        finally:
            del calls[depth:], call


@cache
def _start_clock() -> None:
    threading.Thread(target=_keep_time, name="house-rule-clock", daemon=True).start()


def _keep_time() -> None:
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    while True:
        time.sleep(_TICK_SECONDS)
        for thread, calls in _calls.copy().items():
            # A debugger traces a frame with a method of its own, and may stop there for long.
            timed = [call for call in calls.copy() if not inspect.ismethod(call.frame.f_trace)]
            for call in timed:
                call.ticks += 1
            if any(call.ticks % call.ticks_allowed == 0 for call in timed):
                interrupt(ctypes.c_ulong(thread), ctypes.py_object(Overdue))
