"""People come and go at an online table: those present can finish, and nobody is overruled."""

import copy

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from tests.table import test_stateful
from torreon.table import BOT, StaleError, Table, decide, due, view

GRANTS = {"undone", "rematched", "coached"}


class AbsenceMachine(test_stateful.TableMachine):
    @initialize(
        variant=st.sampled_from(test_stateful.VARIANTS),
        first_seats=st.lists(st.sampled_from(["human", "open", "easy"]), min_size=1, max_size=3),
        seed=st.integers(0, 99),
    )
    def open(self, variant, first_seats, seed):
        super().open(variant, [*first_seats, "open"], [*range(1, 9)], "server", seed)
        self.sent = []
        while self.table.waiting:
            self.somebody_joins()

    def send(self, holder, command):
        """Whoever sends something is there."""
        self.hosted.absent.discard(holder)
        table, before = self.table, copy.deepcopy(self.table.offer)
        version, players, present = table.version, table.players, set(self.present())
        if not (event := super().send(holder, command)):
            return None
        self.sent.append((holder, command, version))
        if event["type"] in GRANTS or event.get("reason") not in (None, "resigned"):
            assert present <= {holder, *(before.agreed if before else ())}, "someone was not asked"
        if event["type"] in ("handed", "reopened") and holder != table.host:
            assert players[event["seat"] - 1].holder not in present - {holder}
        if before and (table.offer is None or table.offer.version != before.version):
            for asker in before.agreed - {holder}:
                assert view(table, asker)["closed_offer"]["version"] == before.version
        return event

    def present(self):
        owners = {player.holder for player in self.table.players if player.holder}
        return sorted(owners - self.hosted.absent)

    @rule(who=st.integers(0, 4))
    def somebody_leaves_or_returns(self, who):
        self.hosted.absent ^= {self.holder(who)}

    @rule(who=st.integers(0, 4), what=st.sampled_from(["draw", "coach", "undo", "accept"]))
    def somebody_asks_or_agrees(self, who, what):
        self.send(self.holder(who), what)

    @invariant()
    def no_command_acts_twice(self):
        for holder, command, version in self.sent[-6:]:
            if holder == BOT or self.table.knows(holder):
                with pytest.raises(StaleError):
                    decide(self.table, holder, command, version, self.hosted.attendance)

    @invariant()
    def those_present_can_end_the_game_and_begin_another(self):
        present, table = self.present(), Table(self.hosted.events)
        if not present:
            return
        leader = present[0]

        def do(holder, command):
            table.apply(decide(table, holder, command, None, self.hosted.attendance))

        def agree_on(what):
            do(leader, what)
            for other in present[1:]:
                if table.offer:
                    do(other, "accept")

        if table.offer:
            do(leader, "decline")
        for seat, player in enumerate(table.players, 1):
            if player.open:
                do(leader if table.host in self.hosted.absent else table.host, f"bot {seat}")
            elif player.holder in self.hosted.absent and not player.bot:
                do(leader, f"bot {seat}")
            elif player.holder == leader and player.bot:
                do(leader, f"reclaim {seat}")
        if not table.play.result:
            assert due(table) or table.mover.holder in present
            agree_on("draw")
        games = len(table.earlier)
        agree_on("rematch")
        assert len(table.earlier) == games + 1


TestAbsence = AbsenceMachine.TestCase
TestAbsence.settings = settings(
    max_examples=20, stateful_step_count=30, deadline=None, suppress_health_check=list(HealthCheck)
)
