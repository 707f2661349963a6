"""Saves the game as it goes, and tells the players where it is."""

import os
import shlex
from pathlib import Path

from torreon.engine import Game
from torreon.errors import RecordError
from torreon.language import Message
from torreon.records import check_writable
from torreon.records.added_keys import AddedKeys
from torreon.terminal.host import Host
from torreon.terminal.narrator import Narrator
from torreon.terminal.save_file import SaveFile, shown


class Saver:
    def __init__(self, host: Host, narrator: Narrator) -> None:
        self._host = host
        self._narrator = narrator
        self._file = SaveFile()
        self._tried_at: int | None = None
        self._failing = False
        self.added_keys: AddedKeys | None = None

    @property
    def has_file(self) -> bool:
        return self._file.path is not None

    def adopt(self, resumed: Path) -> None:
        """Saves back into the file that the game came from, once there is something new."""
        check_writable(resumed)
        self._file = SaveFile(resumed)
        self._tried_at = self._host.table.version

    def claim(self, path: Path) -> None:
        self._file, aside = SaveFile.claim(path)
        if aside:
            self._report("terminal.moved_aside", aside)

    def autosave(self) -> None:
        """Saves quietly, so that a power cut loses nothing. A failure is told once."""
        version = self._host.table.version
        if version == self._tried_at or self._failing or not self._file.repeatable:
            return
        self._tried_at = version
        try:
            self._write()
        except RecordError as error:
            self._failing = True
            self._narrator.say(Message("terminal.not_saved", problem=error.message), style="bold")

    def save_as(self, path: Path | None) -> None:
        current = self._file.path
        if path and not (current and same_file(path, current)):
            self.claim(path)
        self._report("terminal.saved", self._write())

    def close(self) -> None:
        """Saves for the last time, and prints the command that opens the game again."""
        try:
            path = self._write()
        except RecordError:
            # With nowhere to write, the position is all that can be rescued: --start takes it.
            self._narrator.position(self._host.state)
            raise
        self._report("terminal.saved", path)
        if self._file.repeatable:
            key = "terminal.to_replay" if self._host.table.play.result else "terminal.to_resume"
            house = _house_options(self._host.table.game)
            self._narrator.screen.write_whole(
                self._narrator.roster(key, file=for_shell(path) + house)
            )

    def _write(self) -> Path:
        """Saves the game in the chosen file or, if that fails, in the data folder."""
        record = self._host.record().to_json()
        if self.added_keys:
            record = self.added_keys.beside(record)
        try:
            path = self._file.write(record)
        except RecordError as error:
            if not self.has_file:
                raise
            spare = SaveFile()
            path = spare.write(record)
            self._file = spare
            self._narrator.say(error.message, style="bold")
            self._report("terminal.diverted", path)
        self._failing = False
        return path

    def _report(self, key: str, path: Path) -> None:
        self._narrator.screen.write_whole(self._narrator.roster(key, file=shown(path)))


def _house_options(game: Game) -> str:
    """Writes the options that load a game's rule files again, since its record only names them."""
    files = [known.file for known in game.house_rules if known.file]
    return "".join(f" --house {for_shell(Path(file))}" for file in files)


def same_file(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def for_shell(path: Path) -> str:
    return f'"{shown(path)}"' if os.name == "nt" else shlex.quote(shown(path))
