"""The `torreon` command."""

import os
import sys
from collections.abc import Sequence

from torreon.cli.output import complain, take_language, tolerate_any_encoding
from torreon.errors import TorreonError
from torreon.language import Message
from torreon.language.po import CatalogueError

BAD_INPUT = 2
# Shells report a command that a signal ends as 128 plus the signal's number.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line and returns its exit status."""
    tolerate_any_encoding()
    try:
        from torreon.cli.dispatch import dispatch  # Here, so that an early Ctrl-C is caught too.

        status = dispatch(take_language(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except TorreonError as error:
        complain(error.message)
        return BAD_INPUT
    except CatalogueError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return BROKEN_PIPE
    except OSError as error:
        complain(Message("cli.error.system", problem=str(error)))
        _drop_output()
        return 1
    return status


def _drop_output() -> None:
    """Discards output that cannot be written, or Python would fail on it again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
