"""Finds what has been learnt about a designer's house rules in the cache, or learns it."""

import json
import threading
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path

from torreon.bots.hard.learnt import Knowledge, learnt_games, needs_learning
from torreon.engine import Game
from torreon.engine.house.digest import imported_digests
from torreon.errors import TorreonError
from torreon.installation import cache_folder, code_digest, require_extra
from torreon.json_types import json_digest
from torreon.language import Catalogue, Message, catalogue, user_language
from torreon.progress import Progress
from torreon.records import write_atomically

__all__ = ["SECONDS", "SUFFIX", "check_can_learn", "learn", "needs_learning", "recall"]

SUFFIX = ".learnt"
# About what learning takes on one core.
SECONDS = 45

# Threads that want the same game learnt wait for the first of them.
_learning: defaultdict[Game, threading.Lock] = defaultdict(threading.Lock)


def learn(game: Game, progress: Progress | None = None, words: Catalogue | None = None) -> None:
    """Readies `hard` and the coach for a game. Without `progress`, a terminal shows a bar."""
    if not needs_learning(game):
        return
    with _learning[game], ExitStack() as stack:
        if recall(game):
            return
        check_can_learn()
        from torreon.learning.self_play import train
        from torreon.progress_bar import ProgressBar

        if progress is None:
            label = (words or catalogue(user_language())).say(Message("house.learning.progress"))
            progress = stack.enter_context(ProgressBar(label)).show
        path, known = _path(game), train(game, progress)
        learnt_games[game] = known
        # Without a cache, it only has to be learnt again by the next process.
        with suppress(OSError, TorreonError):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, json.dumps([known, json_digest(known)]).encode())


def recall(game: Game) -> bool:
    """Reads a game's knowledge from the cache, which needs no extra, and says if it is at hand."""
    if game not in learnt_games and (path := _path(game)):
        with suppress(OSError, ValueError, TypeError):
            fields, digest = json.loads(path.read_bytes())
            if digest == json_digest(fields):
                learnt_games[game] = Knowledge(*fields)
    return game in learnt_games


def check_can_learn() -> None:
    try:
        require_extra("lab")
    except TorreonError as error:
        raise TorreonError(Message("house.learning.extra", problem=error.message)) from None


def _path(game: Game) -> Path | None:
    """No file describes a rule that was given as a class, or whose imports have changed since."""
    rules = game.custom_rules
    imports = [imported_digests(one.source, one.file) if one.source else None for one in rules]
    if None in imports:
        return None
    key = json_digest([code_digest(), game.name, dict(game.settings), imports])
    return cache_folder() / "solutions" / f"{game.name}-{key[:24]}{SUFFIX}"
