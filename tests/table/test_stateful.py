"""Anybody sends any command at any moment, and the table keeps its promises.

To cover a new command, add it to `COMMANDS`, or give it a rule that calls `send`. To cover a new
promise, add an invariant. A refused command is as welcome as an accepted one.
"""

import json
import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.table.hosted import HOST, Hosted
from torreon import TorreonError
from torreon.records import read_record, verify
from torreon.table import BOT, Table, decide, due, view
from torreon.table.consent import awaited

# Small games, so that a run reaches their ends.
VARIANTS = [
    ("three-towers", {"towers": 1, "height": 2}),
    ("three-towers", {"zombie": True}),
    ("towers", {"towers": 1, "markers": 2}),
    ("towers", {}),
]
COMMANDS = [
    *("undo", "draw", "rematch", "coach", "accept", "decline", "resign", "roll", "entropy ab"),
    *("resign {seat}", "bot {seat} easy", "reclaim {seat}", "pace fast"),
    *("reopen {seat}", "rematch no-dead-ends"),
]


class TableMachine(RuleBasedStateMachine):
    @initialize(
        variant=st.sampled_from(VARIANTS),
        seats=st.lists(st.sampled_from(["human", "open", "easy"]), min_size=2, max_size=4),
        burghs=st.permutations(range(1, 9)),
        dice=st.sampled_from(["server", "real"]),
        seed=st.integers(0, 99),
    )
    def open(self, variant, seats, burghs, dice, seed):
        game, rules = variant
        self.burghs = burghs[: len(seats)]
        self.hosted = Hosted(game, seats, seed, rules=rules, burghs=self.burghs, dice=dice)
        self.table = self.hosted.table
        self.holders = [HOST]
        self.chance = random.Random(seed)
        self.records_at_rematch = []

    def send(self, holder, command):
        """Answers with the event, or with None for a refusal."""
        before, record = view(self.table, holder), self.table.record()
        version = self.table.version
        try:
            event = decide(self.table, holder, command, version, self.hosted.attendance)
        except TorreonError:
            event = None
        assert view(self.table, holder) == before, "deciding changed the table"
        if event:
            self.hosted.add(event)
        if event and event["type"] == "rematched":
            self.records_at_rematch.append(record)
        return event

    def holder(self, number):
        return self.holders[number % len(self.holders)]

    @precondition(lambda self: self.table.waiting)
    @rule()
    def somebody_joins(self):
        self.holders.append(f"guest {len(self.holders)}")
        self.hosted.join(self.holders[-1])

    @rule(who=st.integers(0, 4), command=st.sampled_from(COMMANDS), seat=st.integers(1, 4))
    def somebody_sends_anything(self, who, command, seat):
        self.send(self.holder(who), command.format(seat=seat))

    @rule(who=st.integers(0, 4), which=st.integers(0, 5))
    def somebody_does_what_is_offered_and_the_others_agree(self, who, which):
        holder = self.holder(who)
        can = view(self.table, holder)["can"]
        if not can or self.table.offer or not self.table.knows(holder):
            return
        command = can[which % len(can)].replace("entropy", "entropy ab")
        assert self.send(holder, command), f"{command} was offered and refused"
        for other in sorted(awaited(self.table)):
            if self.table.offer:
                assert self.send(other, "accept")
        assert self.table.offer is None

    @rule(count=st.integers(1, 12))
    def play_goes_on(self, count):
        for _ in range(count):
            if turn := due(self.table):
                assert self.send(BOT, turn.command())
            elif view(self.table, self.table.mover.holder)["turn"]:
                assert self.send(self.table.mover.holder, self.any_step())

    def any_step(self):
        state = self.table.play.state
        if not state.rolling:
            return str(self.chance.choice(state.moves()))
        return str(state.roll(self.chance)) if self.table.real_dice else "roll"

    @invariant()
    def the_events_rebuild_the_table(self):
        rebuilt = Table(self.hosted.events)
        for holder in [*self.holders, None]:
            assert view(rebuilt, holder) == view(self.table, holder)

    @invariant()
    def exactly_one_can_move_until_the_end(self):
        views = [view(self.table, holder) for holder in self.holders]
        movers = sum(one["turn"] for one in views) + bool(due(self.table))
        assert movers == (0 if views[0]["ending"] or self.table.waiting else 1)
        if views[0]["ending"] and not self.table.waiting:
            assert any("rematch" in one["can"] for one in views)

    @invariant()
    def everybody_keeps_a_burgh_and_a_title_of_their_own(self):
        players, shift = view(self.table)["players"], len(self.table.earlier) % len(self.burghs)
        assert [one["burgh"] for one in players] == self.burghs[shift:] + self.burghs[:shift]
        assert len({json.dumps(one["title"]) for one in players}) == len(players)

    @invariant()
    def the_record_reopens_as_it_was_played(self):
        record = read_record(self.table.record().to_bytes())
        assert record == self.table.record()
        here, there = view(self.table), Hosted(seats=(), record=record).view(None)
        for key in ("position", "result", "dice", "log"):
            assert there[key] == here[key]
        for key in ("burgh", "title"):
            assert [one[key] for one in there["players"]] == [one[key] for one in here["players"]]
        if record.proof:
            assert verify(record) == self.table.play.now.rolls

    @invariant()
    def earlier_games_never_change(self):
        for number, record in enumerate(self.records_at_rematch, 1):
            assert self.table.record(number) == record

    @invariant()
    def the_secret_is_kept_until_the_end(self):
        if not self.table.play.result:
            shown = [self.table.record().to_json(), view(self.table, HOST)]
            assert self.table.play.proof.secret not in json.dumps(shown)


TestTable = TableMachine.TestCase
TestTable.settings = settings(
    max_examples=25, stateful_step_count=25, deadline=None, suppress_health_check=list(HealthCheck)
)
