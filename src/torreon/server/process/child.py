"""A worker process: it reads pickled calls from its input, and writes their outcomes."""

import os
import pickle
import struct
import sys
import traceback
from collections.abc import Callable

from torreon.errors import TorreonError
from torreon.processes import end_with_parent, leave_ctrl_c_to_parent, work_in_background

LENGTH = struct.Struct("!Q")


def packed(value: object) -> bytes:
    pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(pickled)) + pickled


def with_rules(rules: object, work: Callable[..., object], *args: object) -> object:
    """Unpickling the server's own house rules has loaded them here, so `args` may name them."""
    return work(*args)


def outcome(call: bytes) -> bytes:
    try:
        work, args = pickle.loads(call)
        return packed((work(*args), None))
    except TorreonError as error:
        return packed((None, error))
    except Exception:
        return packed((None, RuntimeError(traceback.format_exc())))


def main() -> None:
    leave_ctrl_c_to_parent()
    server_id, priority = sys.argv[1:]
    (end_with_parent if priority == "urgent" else work_in_background)(int(server_id))
    calls, outcomes = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # A library may print.
    while header := calls.read(LENGTH.size):
        outcomes.write(outcome(calls.read(*LENGTH.unpack(header))))
        outcomes.flush()


if __name__ == "__main__":
    main()
