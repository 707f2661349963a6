"""A cache of finished matches on disk, from which an interrupted comparison resumes."""

import json
import pickle
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

from torreon.json_types import Json
from torreon.lab.match import Match
from torreon.lab.tally import Tally
from torreon.own_bots import Player
from torreon.records import write_atomically
from torreon.records.files import file_error

FORMAT = 1

_DECIDING_FILES = (
    "engine/**/*.py",
    "games/**/*.py",
    "games/*/bots/fitted/*.*",
    "bots/**/*.py",
    "playout/*.py",
    "own_bots/*.py",
    "lab/**/*.py",
)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("write", folder, error) from None


class MatchCache:
    """Each match is one file, whose name is a hash of all that decides its games."""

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
        return {
            "edition": code_digest(),
            "game": match.game.name,
            "rules": dict(match.game.settings),
            "seats": match.names,
            "sources": [_source_digest(player) for player in match.own_players],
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


@cache
def code_digest() -> str:
    """Hashes the code that plays and measures games, so that two versions' figures never mix."""
    package = Path(__file__).parents[1]
    sources = [path for pattern in _DECIDING_FILES for path in package.glob(pattern)]
    # A checkout on Windows may have other line endings.
    contents = sorted(path.read_bytes().replace(b"\r\n", b"\n") for path in sources)
    return sha256(b"".join(contents)).hexdigest()


def _source_digest(player: Player) -> str:
    """Hashes a user's bot: its file and an object's fields. Returns "" if they cannot be read."""
    try:
        source = Path(sys.modules[player.module].__file__ or "").read_bytes()
        return sha256(source + pickle.dumps(player.own)).hexdigest()
    except (KeyError, AttributeError, TypeError, OSError, pickle.PicklingError):
        return ""
