"""Takes the measures of a game played through `games`. The kernels take the same ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from torreon.games import Game, Move, State, Step, starts_round
from torreon.games.three_towers import ThreeTowersState
from torreon.games.three_towers.moves import RAZING_RUN
from torreon.games.towers import TowersState
from torreon.kernels.playouts.outcome import RULES, Struct


@dataclass(frozen=True)
class Lens:
    """What the measures need to know about one game."""

    # Each seat's standing, by which someone at the table would say who is ahead.
    standings: Callable[[Any], Sequence[int]]
    rules_used: Callable[[Any, Step, Any], Mapping[str, bool]]
    # Setting up counts toward neither turns nor rounds.
    setting_up: Callable[[Any], bool] = lambda state: False


def _dice_built(state: ThreeTowersState) -> list[int]:
    return [sum(len(tower.dice) for tower in burgh) for burgh in state.burghs]


def _three_towers_rules(
    before: ThreeTowersState, step: Step, after: ThreeTowersState
) -> dict[str, bool]:
    if isinstance(step, Move):
        return {step.verb: True, "rescue": len(after.complete) < len(before.complete)}
    return {
        "three_sixes": after.runs[after.seat - 1] == RAZING_RUN,
        "last_chance": before.last_chance,
        "empty_quarry": before.borrowing,
    }


def _towers_rules(before: TowersState, step: Step, after: TowersState) -> dict[str, bool]:
    if isinstance(step, Move):
        dice = step.number or 0
        return {"reinforce": dice > 0, "split": 0 < dice < before.game.dice}
    amount = before.yield_of(step)
    if before.target is None:
        return {"supply_full": before.room is not None and amount > before.room}
    held = before.markers(before.target)
    return {"repelled": not amount, "tower_falls": amount >= held, "overkill": amount > held}


_LENSES = {
    "three-towers": Lens(_dice_built, _three_towers_rules),
    "towers": Lens(TowersState.tally, _towers_rules, lambda state: state.phase == "setup"),
}


class Measurer:
    def __init__(self, game: Game) -> None:
        self.rounds = 0
        self._lens = _LENSES[game.name]
        self._seats = range(1, game.players + 1)
        self._rules = dict.fromkeys(RULES[game.name], 0)
        self._waits = dict.fromkeys(self._seats, 0)
        self._behind: list[set[int]] = [set()]
        self._leader: int | None = None
        self.winner: int | None = None
        self._had_choice = False
        self._steps = self._turns = self._choice_turns = 0
        self._longest_wait = self._turns_out = self._lead_changes = 0

    def see(self, before: State, step: Step, after: State) -> None:
        self._steps += 1
        if self._lens.setting_up(before):
            return
        for rule, used in self._lens.rules_used(before, step, after).items():
            if used and rule in self._rules:
                self._rules[rule] += 1
        self._had_choice |= len(before.moves()) > 1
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
        standings = self._lens.standings(state)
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
