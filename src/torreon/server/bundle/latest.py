"""Keeps the bundle in step with the files, so that an edit shows at the next reload."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from torreon.language import LANGUAGES, catalogue
from torreon.server.bundle.build import Bundle, build
from torreon.server.costs.account import current
from torreon.server.costs.meter import uncharged
from torreon.server.process.workers import Worker
from torreon.server.requests.pages import WEB, features
from torreon.server.wire import encode
from torreon.table import lobby

_HERALDRY = "art/heraldry.json"
_SHARED_SECONDS = 2


class LatestBundle:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._worker = Worker(at_once=1, waiting=1000)
        self._made: tuple[dict[str, tuple[int, int]], Bundle] | None = None
        self._looked_at = 0.0

    async def get(self, version: str | None = None) -> Bundle:
        """Looks at the files, unless the version wanted is the one at hand.

        Visitors from elsewhere share a look, or a classroom would spend its allowance on it.
        """
        account = current.get(None)
        just_looked = time.monotonic() < self._looked_at + _SHARED_SECONDS
        shares = just_looked and account is not None and not account.local
        if self._made and (shares or self._made[1].version == version):
            return self._made[1]
        self._looked_at = time.monotonic()
        return await self._worker.in_thread(self.refresh if self._made else self._first)

    def _first(self) -> Bundle:
        """For those who queued while it was being built."""
        return self._made[1] if self._made else self.refresh()

    def refresh(self) -> Bundle:
        stamps = dict(_stamps(str(self._folder)))
        if not self._made or self._made[0] != stamps:
            self._made = stamps, self._build(sorted(stamps))
        return self._made[1]

    @uncharged()
    def _build(self, names: list[str]) -> Bundle:
        sources = {name: (self._folder / name).read_bytes() for name in names}
        enclosed = {
            "api/games": encode(lobby.games(features())),
            _HERALDRY: sources[_HERALDRY],
        }
        words = {f"api/words/{code}": encode(catalogue(code).to_json()) for code in LANGUAGES}
        return build(sources, enclosed, words)


def _stamps(folder: str, prefix: str = "") -> Iterator[tuple[str, tuple[int, int]]]:
    """Each file's name, time and size. This runs at every visit, and `rglob` is slower."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name.endswith((".ts", "~")):
                continue
            if entry.is_dir():
                yield from _stamps(entry.path, f"{prefix}{entry.name}/")
            else:
                facts = entry.stat()
                yield prefix + entry.name, (facts.st_mtime_ns, facts.st_size)


latest_bundle = LatestBundle(WEB)
