"""The finished matches of a comparison, cached until it ends so that it can resume."""

import json
from contextlib import suppress
from pathlib import Path

from torreon.installation import code_digest
from torreon.json_types import Json, json_digest
from torreon.lab.match import Match
from torreon.lab.tally import Tally
from torreon.records import write_atomically
from torreon.records.files import make_folder

FORMAT = 1


class MatchCache:
    """Each match is one file, whose name is a hash of all that decides its games."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._in_use: set[Path] = set()

    @property
    def empty(self) -> bool:
        return not any(self._folder.glob("*.json"))

    def fetch(self, match: Match) -> Tally | None:
        """Returns a match's cached tally, or None if its file is missing or damaged."""
        if path := self._path(match):
            try:
                return read_tally(path.read_bytes())
            except (OSError, ValueError, LookupError, TypeError, RecursionError):
                pass
        return None

    def store(self, match: Match, tally: Tally) -> None:
        if path := self._path(match):
            totals = tally.to_json()
            fields = {"format": FORMAT, "match": self._identity(match), "tally": totals}
            make_folder(self._folder)
            write_atomically(path, json.dumps({**fields, "sha256": json_digest(totals)}).encode())

    def discard(self) -> None:
        """Deletes this run's matches. Those of another, interrupted run stay."""
        with suppress(OSError):
            for path in self._in_use:
                path.unlink(missing_ok=True)
            self._folder.rmdir()

    def _path(self, match: Match) -> Path | None:
        # A user's code can read any file, so nothing could show that it still plays the same.
        if match.own_players or match.game.custom_rules:
            return None
        path = self._folder / f"{json_digest(self._identity(match))[:24]}.json"
        self._in_use.add(path)
        return path

    def _identity(self, match: Match) -> Json:
        return {
            "edition": code_digest(),
            "game": match.game.name,
            "rules": dict(match.game.settings),
            "seats": match.names,
            "games": match.games,
            "seed": match.seed,
            "cap": match.cap,
            "rotated": match.rotated,
            "start": str(match.start),
            "head_start_follows": match.head_start_follows,
        }


def read_tally(data: bytes) -> Tally | None:
    fields = json.loads(data)
    intact = fields["format"] == FORMAT and fields["sha256"] == json_digest(fields["tally"])
    return Tally.from_json(fields["tally"]) if intact else None
