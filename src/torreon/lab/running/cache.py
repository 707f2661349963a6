"""Finished matches kept on disk, so that an interrupted comparison resumes."""

import json
from hashlib import sha256
from pathlib import Path

from torreon.json_types import Json
from torreon.lab.measuring.tally import Tally
from torreon.lab.planning.match import Match
from torreon.lab.planning.own_bots import source_digest
from torreon.lab.running.code_digest import code_digest
from torreon.records import write_atomically
from torreon.records.files import file_error

FORMAT = 1


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("write", folder, error) from None


class MatchCache:
    """One file a match, named after all that decides its games."""

    def __init__(self, folder: Path) -> None:
        make_folder(folder)
        self._folder = folder

    @property
    def empty(self) -> bool:
        return not any(self._folder.iterdir())

    def fetch(self, match: Match) -> Tally | None:
        """A file that is missing or damaged only means that the match is played again."""
        if path := self._path(match):
            try:
                return read_tally(path.read_bytes())
            except (OSError, ValueError, LookupError, TypeError, RecursionError):
                pass
        return None

    def keep(self, match: Match, tally: Tally) -> None:
        if path := self._path(match):
            totals = tally.to_json()
            fields = {"format": FORMAT, "match": self._identity(match), "tally": totals}
            write_atomically(path, json.dumps({**fields, "sha256": _digest(totals)}).encode())

    def _path(self, match: Match) -> Path | None:
        identity = self._identity(match)
        # Nothing would show that a bot without a file has changed.
        if "" in identity["sources"]:
            return None
        return self._folder / f"{_digest(identity)[:24]}.json"

    def _identity(self, match: Match) -> Json:
        own = [player.own for player in match.players if player.own is not None]
        return {
            "edition": code_digest(),
            "game": match.game.name,
            "rules": dict(match.game.settings),
            "seats": match.names,
            "sources": [source_digest(bot) for bot in own],
            "games": match.games,
            "seed": match.seed,
            "cap": match.cap,
            "rotated": match.rotated,
            "start": str(match.start),
            "head_start_follows": match.head_start_follows,
        }


def read_tally(data: bytes) -> Tally | None:
    fields = json.loads(data)
    intact = fields["format"] == FORMAT and fields["sha256"] == _digest(fields["tally"])
    return Tally.from_json(fields["tally"]) if intact else None


def _digest(fields: Json) -> str:
    return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()
