"""Runs the `torreon` command, in this process or in one of its own."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from torreon.cli import main

COMMAND = (sys.executable, "-m", "torreon")
_DISPLAY_SETTINGS = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS", "PYTHONIOENCODING")


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def prose(self):
        """The output without the line breaks that wrapping put in."""
        return " ".join(self.out.split())


def environment(**changes):
    """An English UTF-8 terminal, whatever the one that runs the tests is like."""
    kept = {name: value for name, value in os.environ.items() if name not in _DISPLAY_SETTINGS}
    return {**kept, "LANGUAGE": "en", "PYTHONUTF8": "1", "TERM": "xterm-256color", **changes}


def torreon(*arguments, typed=(), **variables):
    """`typed` holds the lines of input, or is a stream."""
    out, err = io.StringIO(), io.StringIO()
    keys = (
        typed
        if isinstance(typed, io.IOBase)
        else io.StringIO("".join(f"{line}\n" for line in typed))
    )
    with (
        mock.patch.dict(os.environ, environment(**{"COLUMNS": "80", **variables}), clear=True),
        mock.patch.object(sys, "stdin", keys),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main([str(argument) for argument in arguments])
    return Run(status, out.getvalue(), err.getvalue())


def spawn(*arguments, env=None, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    line = [*COMMAND, *map(str, arguments)]
    return subprocess.Popen(line, env=environment(**env or {}), **(pipes | streams))
