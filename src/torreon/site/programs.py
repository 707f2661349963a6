"""Runs `npm` and `node`, which no other command needs."""

import shutil
import subprocess
from pathlib import Path

from torreon.language import Message, printable
from torreon.site.errors import SiteError

LONGEST_RUN = 900
_LINES_REPEATED = 6


class ProgramError(Exception):
    """A program failed. The text is the start of its error output."""


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SiteError(Message("site.error.no_program", program=name))
    return path


def run_program(name: str, *arguments: str | Path, folder: Path) -> None:
    try:
        done = subprocess.run(
            [find_program(name), *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=LONGEST_RUN,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ProgramError(printable(str(error))) from None
    if done.returncode:
        lines = [line.strip()[:200] for line in done.stderr.splitlines() if line.strip()]
        said = " ".join(lines[:_LINES_REPEATED]) or f"exit {done.returncode}"
        raise ProgramError(printable(said))
