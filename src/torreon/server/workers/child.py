"""A worker process, and the protocol that the server speaks with it.

Each message is a pickle, after its length. The server sends a `Call`. The child replies with any
number of `("progress", values)`, and then `("answer", value)` or `("error", exception)`.
"""

import os
import pickle
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from torreon.errors import TorreonError
from torreon.processes import end_with_parent, leave_ctrl_c_to_parent, work_in_background

LENGTH = struct.Struct("!Q")

# The server's house rules, a function, its arguments, and whether it takes a progress callback.
# The rules come first because unpickling them loads them, and the arguments may name them.
Call = tuple[object, Callable[..., Any], tuple[object, ...], bool]


def packed(message: object) -> bytes:
    pickled = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(pickled)) + pickled


def _answer(call: bytes, replies: BinaryIO) -> None:
    def send(reply: bytes) -> None:
        with suppress(OSError):  # The server is gone, and this process is about to follow.
            replies.write(reply)
            replies.flush()

    def report(*values: object) -> None:
        send(packed(("progress", values)))

    try:
        _, work, args, reports_progress = pickle.loads(call)
        send(packed(("answer", work(*args, report) if reports_progress else work(*args))))
    except TorreonError as error:
        send(packed(("error", error)))
    except Exception:
        send(packed(("error", RuntimeError(traceback.format_exc()))))


def main() -> None:
    leave_ctrl_c_to_parent()
    server_id, role = sys.argv[1:]
    (end_with_parent if role == "urgent" else work_in_background)(int(server_id))
    calls, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # A library may print.
    while header := calls.read(LENGTH.size):
        _answer(calls.read(*LENGTH.unpack(header)), replies)


if __name__ == "__main__":
    main()
