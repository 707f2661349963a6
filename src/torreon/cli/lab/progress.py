"""A progress bar, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn

from torreon.cli.speech import words


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    with Progress(
        SpinnerColumn("line"),
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task(words()("lab.progress.starting"), total=1)

        def show(share: float) -> None:
            if share:
                bar.update(task, completed=share, description=words()("lab.progress.playing"))

        yield show
