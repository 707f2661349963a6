"""A progress bar. It is drawn on standard error, so that piped results stay clean."""

from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn


class ProgressBar:
    """Shown on a terminal only, and wiped at the end of its `with` block."""

    def __init__(self, label: str = "") -> None:
        console = Console(stderr=True)
        self.visible = console.is_interactive
        self._bar = Progress(
            SpinnerColumn("line"),
            BarColumn(),
            TaskProgressColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
        )
        self._task = self._bar.add_task(label, total=1)

    def __enter__(self) -> Self:
        if self.visible:
            self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self.visible:
            self._bar.stop()

    def show(self, share: float, label: str | None = None) -> None:
        self._bar.update(self._task, completed=share, description=label)
