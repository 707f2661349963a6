"""An event loop for Windows that goes on listening when a caller hangs up during `accept`.

Python's own closes the listening socket for good: https://github.com/python/cpython/issues/93821
"""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

Accepted = TypeVar("Accepted")

# Windows reports a lost caller as an unexpected network error, a deleted name or an abort.
_HANG_UP_CODES = (59, 64, 1236)
# After any other failure, such as running out of handles, trying again at once would not help.
_PAUSE_SECONDS = 0.1


async def keep_accepting(
    accept: Callable[[], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept()
        except OSError as error:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0 if _is_hang_up(error) else _PAUSE_SECONDS)


def _is_hang_up(error: object) -> bool:
    return isinstance(error, OSError) and (
        isinstance(error, ConnectionError)
        or error.errno == errno.ENOTCONN
        or getattr(error, "winerror", None) in _HANG_UP_CODES
    )


def _log_unless_hang_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _is_hang_up(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(keep_accepting(partial(super().accept, listener), listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_log_unless_hang_up)
        return loop
