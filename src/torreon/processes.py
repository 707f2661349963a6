"""Keeps a child process from outliving its parent."""

import os
import signal
import threading
import time
from contextlib import suppress
from functools import cache

import psutil

_CHECK_SECONDS = 0.2
_NICENESS = 10
_ENDING_SECONDS = 10


def end_with_parent(parent_id: int) -> None:
    """Ends this process when its parent ends, even by `kill -9`.

    The parent hands in its own id: it may be gone already, and on Windows a virtual environment
    puts a launcher between the two.
    """

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(parent_id)
            # `is_running` is not fooled by a reused id, but counts a process not yet waited for.
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_CHECK_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@cache
def work_in_background(parent_id: int) -> None:
    """Lets the parent have the cores first, and ends with it. A second call does nothing."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    end_with_parent(parent_id)


def leave_ctrl_c_to_parent() -> None:
    """Ignores Ctrl-C. A new session would too, but Linux would then disregard its `nice`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def end_children() -> None:
    """Ends all that this process started, even a child that `subprocess` is still starting."""
    children = psutil.Process().children(recursive=True)
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    psutil.wait_procs(children, timeout=_ENDING_SECONDS)
