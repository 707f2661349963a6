"""A host for tests: it keeps the events in a list."""

import json

from torreon.table import BOT, Opening, Table, decide, due, join, open_table, view
from torreon.table.player import Attendance

HOST, GUEST, THIRD = "host", "guest", "third"


class Absent(Attendance):
    def __init__(self, holders):
        self._holders = holders

    def absent(self, holder):
        return holder in self._holders


class Hosted:
    def __init__(self, game="three-towers", seats=("human", "human"), seed=1, **opening):
        self.events = [open_table(Opening(game, seats=seats, **opening), HOST, seed)]
        self.table = Table(self.events)
        self.absent = set()
        self.attendance = Absent(self.absent)

    def add(self, event):
        self.events.append(json.loads(json.dumps(event)))
        self.table.apply(self.events[-1])

    def do(self, *commands, by=HOST):
        for command in commands:
            self.add(decide(self.table, by, command, self.table.version, self.attendance))
        return self.view(by)

    def join(self, holder=GUEST, entropy=None):
        self.add(join(self.table, holder, holder.title(), entropy))
        return self

    def view(self, holder=HOST):
        return view(self.table, holder)

    def run_bots(self):
        while turn := due(self.table):
            self.add(decide(self.table, BOT, turn.command(), turn.version))
        return self.view()


def online(game="towers", start="4,3,3/4,3,3 1 choose"):
    return Hosted(game, ("human", "open"), start=start).join()
