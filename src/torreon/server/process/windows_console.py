"""Hears that the console's window is being closed, which Python's signals cannot wait out."""

import ctypes
import sys
import threading
from collections.abc import Callable

assert sys.platform == "win32"

_CTRL_CLOSE_EVENT = 2
# Windows keeps only a pointer to each handler.
_handlers: list[object] = []


def on_close(stop: Callable[[], None]) -> None:
    def handle(event: int) -> bool:
        if event != _CTRL_CLOSE_EVENT:
            return False
        stop()
        threading.main_thread().join()  # Windows ends the process as soon as this returns.
        return True

    _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
    ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
