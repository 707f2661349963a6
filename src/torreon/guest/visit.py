"""One stay at a table: takes a seat, plays through lost connections, and gives the seat up."""

import time
from collections.abc import Callable

from websockets.sync.client import ClientConnection

from torreon.errors import TorreonError
from torreon.guest.conduct import Mover, intent, is_over
from torreon.guest.remote_table import RefusedError, RemoteTable, UnreachableError
from torreon.json_types import Json
from torreon.language import Message

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.25, 5.0
_LEAVING_ATTEMPTS = 5


class Visit:
    def __init__(
        self, table: RemoteTable, bot: str, games: int | None, say: Callable[[Message], None]
    ) -> None:
        """With `games`, the bot asks for rematches and leaves after that many."""
        self._table, self._games, self._say = table, games, say
        self._view = table.view()
        # Before a seat is taken, so that a bot that cannot play this game keeps nobody waiting.
        self._mover = Mover(bot, self._view)
        self._finished: set[object] = set()
        # The games after which a rematch was proposed: whoever declines is not asked again.
        self._proposed: set[object] = set()
        self._retry_seconds = 0.0

    def run(self, name: str) -> None:
        try:
            self._table.join(name)
            self._say(Message("guest.seated", name=name, link=self._table.link))
            self._stay()
        finally:
            if self._table.joined:
                self._leave()

    def _stay(self) -> None:
        while True:
            try:
                with self._table.watching() as socket:
                    return self._play(socket)
            except UnreachableError as error:
                if not self._retry_seconds:
                    self._say(Message("guest.reconnecting", problem=error.message))
                doubled = max(2 * self._retry_seconds, _FIRST_RETRY_SECONDS)
                self._retry_seconds = min(doubled, _LONGEST_RETRY_SECONDS)
                time.sleep(self._retry_seconds)

    def _play(self, socket: ClientConnection) -> None:
        self._await_view(socket, newer_than=0)
        if self._retry_seconds:
            self._say(Message("guest.reconnected"))
            self._retry_seconds = 0
        while self._games is None or len(self._finished) < self._games:
            version = self._view["version"]
            proposed = self._view["number"] in self._proposed
            wish = intent(self._view, wants_rematch=self._games is not None and not proposed)
            if not self._await_view(socket, version, wish.pause if wish else None) and wish:
                self._send(wish.command or self._mover.step(self._view))

    def _await_view(
        self, socket: ClientConnection, newer_than: int, seconds: float | None = None
    ) -> bool:
        deadline = time.monotonic() + (seconds or 0)
        while True:
            left = None if seconds is None else max(deadline - time.monotonic(), 0)
            view = self._table.next_view(socket, left)
            if view and view["version"] > newer_than:
                self._see(view)
                return True
            if view is None and left == 0:
                return False

    def _send(self, command: str) -> None:
        version = self._view["version"]
        try:
            self._see(self._table.send(command, version))
        except RefusedError:
            # A refusal is only a fault if the table has not moved on meanwhile.
            self._see(self._table.view())
            if self._view["version"] == version:
                raise

    def _see(self, view: Json) -> None:
        self._view = view
        if not view["yours"]:
            raise TorreonError(Message("guest.error.unseated"))
        if is_over(view) and view["offer"]:
            self._proposed.add(view["number"])
        if is_over(view) and view["number"] not in self._finished:
            self._finished.add(view["number"])
            self._say(Message("guest.result", number=len(self._finished), result=_result(view)))

    def _leave(self) -> None:
        """Hands the seat to the server's bot, so that nobody waits for this one."""
        problem = None
        for _ in range(_LEAVING_ATTEMPTS):
            try:
                view = self._table.view()
                if not view["yours"]:
                    return
                if not view["players"][view["yours"][0] - 1]["bot"]:
                    self._table.send(f"bot {view['yours'][0]}", view["version"])
                self._say(Message("guest.left", link=self._table.link))
                return
            except TorreonError as error:
                problem = error.message
                if not isinstance(error, RefusedError):
                    break
        self._say(Message("guest.left_unheard", problem=problem or ""))


def _result(view: Json) -> Message:
    if view["winner"] is None:
        return Message("guest.result.nobody")
    won = any(seat in view["yours"] for seat in view["result"]["winners"])
    return Message("guest.result.won") if won else Message("guest.result.lost")
