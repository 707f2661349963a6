"""The terminal itself: writes lines, and reads what is typed."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from torreon.language import Catalogue, Message, printable

PIPE_WIDTH = 80
_WIDEST = 120
_LONGEST_LINE = 10_000

# Each character of the drawings, and its stand-in on a terminal without Unicode.
_ASCII = str.maketrans("┌┐└┘╭╮╰╯├┤│─═╧█▄▂▖▗▌►▼●■·…↑", "++++++++++|-==#__..|>vo#.~^")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit here, and the game has to be saved first.


class Screen:
    """Everything written is `Text`, so no name is ever read as markup."""

    def __init__(self) -> None:
        self.live = sys.stdout.isatty()
        self._console = _Console(
            color_system=None if os.environ.get("NO_COLOR") else "auto",
            width=None if self.live else PIPE_WIDTH,
        )
        self._unicode = self._console.encoding.startswith("utf")
        self._after_gap = True

    @property
    def width(self) -> int:
        return min(self._console.width, _WIDEST)

    def draw(self, lines: Iterable[Text]) -> None:
        """Prints lines that are already laid out."""
        for line in lines:
            line.rstrip()
            if not self._unicode:
                line.plain = line.plain.translate(_ASCII)
            if self._console.color_system:
                self._console.print(line, soft_wrap=True)
            else:
                print(line.plain, flush=True)  # Much faster, and bots can fill 100,000 lines.
            self._after_gap = not line

    def write(self, text: str, style: str = "", lead: Text | None = None) -> None:
        """Prints wrapped text. After a `lead`, such as a number, later lines keep its indent."""
        lead = lead or Text()
        whole, room = Text(text, style), max(self.width - lead.cell_len, 10)
        fits = whole.cell_len <= room and "\n" not in text
        lines = [whole] if fits else whole.wrap(self._console, room)
        indent = Text(" " * lead.cell_len)
        self.draw(Text.assemble(indent if row else lead, line) for row, line in enumerate(lines))

    def write_whole(self, text: str) -> None:
        """Prints a line without wrapping it, since it may be copied, as a path is."""
        self.draw([Text(text)])

    def gap(self) -> None:
        if not self._after_gap:
            self.draw([Text()])

    def ask(self, prompt: str) -> str:
        """Reads the next line of input. Raises EOFError when there is none."""
        self._after_gap = False
        try:
            return self._read(prompt).lstrip("\ufeff").strip()
        except (EOFError, KeyboardInterrupt):
            print()
            raise

    def agrees(self, words: Catalogue, question: Message) -> bool:
        """Asks a question. Only a whole word for yes counts, not `stop`, `save` or `salir`."""
        return self.ask(f"{words.say(question)} ").lower().rstrip(".!") in words("yes").split()

    @property
    def at_keyboard(self) -> bool:
        return sys.stdin is not None and sys.stdin.isatty()

    def _read(self, prompt: str) -> str:
        if self.at_keyboard and self.live:
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives `input` editing and history.
            return input(prompt)
        print(prompt, end="", flush=True)
        line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not line:
            raise EOFError
        print(printable(line.strip()))  # Nothing else echoes it into the transcript.
        return line
