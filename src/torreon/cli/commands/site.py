"""`torreon site`: writes a static site that plays without a server."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from torreon.cli.output import words
from torreon.errors import TorreonError
from torreon.language import Message, printable


def command(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="cli.site.folder")] = None,
    archive: Annotated[
        Path | None, typer.Option("--zip", metavar="FILE", help="cli.site.zip")
    ] = None,
    pyodide: Annotated[Path | None, typer.Option(metavar="DIR", help="cli.site.pyodide")] = None,
) -> None:
    from torreon.site.build import build_site

    if folder is None and archive is None:
        raise TorreonError(Message("cli.site.nowhere"))
    with _unwinding_when_ended():
        build_site(folder, pyodide, _tell, archive)
    if folder:
        print(words()("cli.site.written", folder=printable(str(folder))))
    if archive:
        # Not on standard output, which may be where the file went.
        _tell(Message("cli.site.zipped", file=printable(str(archive))))


def _tell(message: Message) -> None:
    print(words().say(message), file=sys.stderr)


@contextmanager
def _unwinding_when_ended() -> Iterator[None]:
    """Has `kill`, or a closed terminal, remove the draft and stop Node, as Ctrl-C does."""
    from torreon.processes import end_children

    def unwind(number: int, _frame: object) -> NoReturn:
        signal.signal(number, signal.SIG_IGN)  # A second one would cut the tidying short.
        end_children()
        sys.exit(128 + number)

    in_main_thread = threading.current_thread() is threading.main_thread()
    with ExitStack() as restoring:
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and in_main_thread and signal.getsignal(number) == signal.SIG_DFL:
                restoring.callback(signal.signal, number, signal.signal(number, unwind))
        yield
