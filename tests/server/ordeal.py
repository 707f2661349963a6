"""Players who keep moving while the server or its database fails, and note all that they are told.

benchmarks/server_failures.py runs the same for longer.
"""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from websockets.exceptions import WebSocketException

from tests.support.client import next_command, open_table
from tests.support.server import PATIENCE, wait_for

NOT_SAVED = (503, 507)


class Player:
    """Plays both seats of a game of Towers that never ends, and resends as the page does."""

    def __init__(self, seat, changes):
        self.seat = seat
        self._changes = changes
        # The steps known to have been made. With no other events, step n is version n + 1.
        self.steps = []
        self.refusals = []
        self.answers_lost = 0
        self._unanswered = None

    def play(self, stop):
        deadline = None
        while not stop.is_set() or self._unanswered:
            if stop.is_set():
                deadline = deadline or time.monotonic() + PATIENCE
                assert time.monotonic() < deadline, "the last command was never settled"
            with suppress(OSError, WebSocketException), self.seat.socket(self._changes) as socket:
                self._play_on(socket, stop)
            time.sleep(0.05)

    def _play_on(self, socket, stop):
        message = socket.receive("view", "error")
        while message["type"] != "error":
            view = message["view"]
            self._check(view, acknowledged=message["type"] == "answer")
            if stop.is_set() and not self._unanswered:
                return
            harmless = "reinforce 3" in view["moves"]
            command = self._unanswered or ("reinforce 3" if harmless else next_command(view))
            self._unanswered = command
            message = socket.command(command, view["version"])
        assert message["status"] in (409, *NOT_SAVED), message
        self.refusals.append(message["status"])

    def _check(self, view, acknowledged):
        gained = view["version"] - 1 - len(self.steps)
        assert gained >= acknowledged, "an acknowledged step was lost"
        assert gained <= bool(self._unanswered), "a step was made twice"
        if not gained:
            return
        step = view["log"][-1]["step"]
        assert step.startswith(self._unanswered)
        if not acknowledged:
            self.answers_lost += 1
            self._resend(view["version"] - 1)
        self.steps.append(step)
        self._unanswered = None

    def _resend(self, version):
        with self.seat.socket() as socket:
            assert socket.command(self._unanswered, version)["type"] == "error", "it acted twice"


class Load:
    def __init__(self, players, playing):
        self.players = players
        self._playing = playing

    def wait_until(self, condition, what):
        def holds():
            for finished in filter(lambda player: player.done(), self._playing):
                finished.result()
            return all(map(condition, self.players))

        wait_for(holds, what)

    def wait_for_progress(self):
        """Until every player has made new steps, and then for a random moment more."""
        before = {player: len(player.steps) for player in self.players}
        self.wait_until(lambda player: len(player.steps) > before[player] + 1, "play to go on")
        time.sleep(random.random() * 0.03)


@contextmanager
def under_load(server, tables):
    """On leaving, checks that each stored game is exactly what its player was told."""
    players = [Player(open_table(server, "towers"), changes=number % 2) for number in range(tables)]
    stop = threading.Event()
    with ThreadPoolExecutor(tables) as threads:
        playing = [threads.submit(player.play, stop) for player in players]
        load = Load(players, playing)
        try:
            load.wait_for_progress()
            yield load
            load.wait_for_progress()
        finally:
            stop.set()
        for player in playing:
            player.result()
    server.restart()
    for player in players:
        assert player.seat.record()["steps"] == player.steps
