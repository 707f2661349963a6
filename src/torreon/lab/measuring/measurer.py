"""Takes the measures of a game played through `games`. The kernels take the same ones."""

from torreon.engine import Game, State, Step, starts_round
from torreon.lab.profile import profile_of
from torreon.playout.outcome import Struct


class Measurer:
    def __init__(self, game: Game) -> None:
        self.rounds = 0
        self._profile = profile_of(game)
        self._seats = range(1, game.players + 1)
        self._rules = dict.fromkeys(self._profile.rules, 0)
        self._waits = dict.fromkeys(self._seats, 0)
        self._behind: list[set[int]] = [set()]
        self._leader: int | None = None
        self.winner: int | None = None
        self._had_choice = False
        self._steps = self._turns = self._choice_turns = 0
        self._longest_wait = self._turns_out = self._lead_changes = 0

    def see(self, before: State, step: Step, after: State) -> None:
        self._steps += 1
        if self._profile.setting_up(before):
            return
        for rule, used in self._profile.rules_used(before, step, after).items():
            if used and rule in self._rules:
                self._rules[rule] += 1
        self._had_choice |= before.has_choice()
        self.winner = after.winner
        if after.seat != before.seat or after.winner:
            self._end_turn(before)
        if starts_round(before, after):
            self._end_round(after)

    def _end_turn(self, state: State) -> None:
        self._turns += 1
        self._choice_turns += self._had_choice
        self._turns_out += any(map(state.is_out, self._seats))
        wait = self._waits[state.seat] = 0 if self._had_choice else self._waits[state.seat] + 1
        self._longest_wait = max(self._longest_wait, wait)
        self._had_choice = False

    def _end_round(self, state: State) -> None:
        # The lead is judged only when all have had as many turns, or moving first would count.
        judge = self._profile.standings
        standings = judge(state) if judge else [0 for _ in self._seats]
        leaders = [seat for seat in self._seats if standings[seat - 1] == max(standings)]
        self.rounds += 1
        self._behind.append(set(self._seats) - set(leaders))
        if len(leaders) == 1:
            self._lead_changes += self._leader not in (None, leaders[0])
            self._leader = leaders[0]

    def write(self, outcome: Struct) -> None:
        outcome["winner"] = self.winner or 0
        outcome["steps"] = self._steps
        outcome["turns"] = self._turns
        outcome["choice_turns"] = self._choice_turns
        outcome["longest_wait"] = self._longest_wait
        outcome["turns_out"] = self._turns_out
        outcome["lead_changes"] = self._lead_changes
        outcome["comeback"] = self.winner in self._behind[(self.rounds + 1) // 2]
        outcome["rules"][: len(self._rules)] = list(self._rules.values())
