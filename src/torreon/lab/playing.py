"""Plays and measures one game in Python, with any bots. Compiled playouts measure the same."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from torreon.bots import Generator
from torreon.engine import Game, Move, State, Step, starts_round
from torreon.lab.profile import profile_of
from torreon.language import Message, quoted
from torreon.own_bots import SEEDS, BotError, Player, SeatedBot, describe, seeded_globals
from torreon.playout.outcome import Struct

_DICE_STREAM = 0
_GLOBAL_STREAM = 100
_TOTALS = ("steps", "turns", "choice_turns", "longest_wait", "turns_out", "lead_changes")


@dataclass(frozen=True)
class NumberedGame:
    """One game of a match. These fields decide all its dice and moves."""

    start: State
    players: Sequence[Player]
    seed: int
    number: int
    cap: int

    @property
    def game(self) -> Game:
        return self.start.game

    def play(self) -> tuple[list[Step], Measurer]:
        has_own_bots = any(player.own is not None for player in self.players)
        seed = self._stream(_GLOBAL_STREAM).randrange(SEEDS)
        with seeded_globals(seed) if has_own_bots else nullcontext():
            return self._play()

    def _play(self) -> tuple[list[Step], Measurer]:
        state, dice = self.start, self._stream(_DICE_STREAM)
        bots = {seat: self._seat(seat) for seat in self.game.seats}
        steps: list[Step] = []
        measurer = Measurer(self.game)
        while state.winner is None and measurer.rounds < self.cap:
            step = state.roll(dice) if state.rolling else self._ask(bots[state.seat], state)
            before, state = state, state.after(step)
            measurer.see(before, step, state)
            steps.append(step)
        return steps, measurer

    def _stream(self, stream: int) -> Generator:
        return Generator(self.seed, self.number, stream)

    def _seat(self, seat: int) -> SeatedBot:
        player, seed = self.players[seat - 1], self._stream(seat).randrange(SEEDS)
        try:
            return SeatedBot(_fresh(player), self.game, seed, self._stream(seat))
        except BotError as error:
            raise self._failure(seat, self.start, error.reason) from error.__cause__

    def _ask(self, bot: SeatedBot, state: State) -> Move:
        try:
            return bot.choose(state)
        except BotError as error:
            raise self._failure(state.seat, state, error.reason) from error.__cause__

    def _failure(self, seat: int, state: State, problem: Message) -> BotError:
        message = Message(
            "lab.error.bot_failed",
            name=quoted(self.players[seat - 1].name),
            seat=seat,
            problem=problem,
            position=str(state),
            variant=repr(self.game),
            seats=",".join(quoted(player.name) for player in self.players),
            seed=self.seed,
            number=self.number,
        )
        return BotError(message)


def _fresh(player: Player) -> Player:
    """Copies a user's object, so that no game depends on those that its worker played before."""
    try:
        return copy.deepcopy(player) if hasattr(player.own, "choose") else player
    except Exception as error:
        raise BotError(Message("own_bot.error.not_made", reason=describe(error))) from error


class Measurer:
    """Watches the steps of one game, and counts what the lab reports."""

    def __init__(self, game: Game) -> None:
        self.rounds = 0
        self._profile = profile_of(game)
        self._seats = game.seats
        self._rules = dict.fromkeys(self._profile.rules, 0)
        self._waits = dict.fromkeys(self._seats, 0)
        self._behind: list[set[int]] = [set()]
        self._leader: int | None = None
        self.winner: int | None = None
        # How often each verb of a house rule was on offer, and how often it was made.
        self.verbs: Counter[str] = Counter()
        self._added = set(game.added_verbs)
        self._winners: tuple[int, ...] = ()
        self._had_choice = False
        self._totals = dict.fromkeys(_TOTALS, 0)

    def see(self, before: State, step: Step, after: State) -> None:
        self._totals["steps"] += 1
        if self._added and isinstance(step, Move):
            offered = self._added.intersection(move.verb for move in before.moves())
            self.verbs.update(f"offered.{verb}" for verb in offered)
            self.verbs.update(f"made.{verb}" for verb in offered & {step.verb})
        if self._profile.setting_up(before):
            return
        for rule, used in self._profile.rules_used(before, step, after).items():
            if used and rule in self._rules:
                self._rules[rule] += 1
        self._had_choice |= before.seat == before.turn and before.has_choice()
        self.winner, self._winners = after.winner, after.winners
        if after.turn != before.turn or after.winner:
            self._end_turn(before)
        if starts_round(before, after):
            self._end_round(after)

    def _end_turn(self, state: State) -> None:
        self._totals["turns"] += 1
        self._totals["choice_turns"] += self._had_choice
        self._totals["turns_out"] += any(map(state.is_out, self._seats))
        wait = self._waits[state.turn] = 0 if self._had_choice else self._waits[state.turn] + 1
        self._totals["longest_wait"] = max(self._totals["longest_wait"], wait)
        self._had_choice = False

    def _end_round(self, state: State) -> None:
        # The lead is judged only when all have had as many turns, or moving first would count.
        judge = self._profile.standings
        standings = judge(state) if judge else [0 for _ in self._seats]
        leaders = [seat for seat in self._seats if standings[seat - 1] == max(standings)]
        self.rounds += 1
        self._behind.append(set(self._seats) - set(leaders))
        if len(leaders) == 1:
            self._totals["lead_changes"] += self._leader not in (None, leaders[0])
            self._leader = leaders[0]

    def write(self, outcome: Struct) -> None:
        outcome["winner"] = self.winner or 0
        for name, total in self._totals.items():
            outcome[name] = total
        behind_at_half_time = self._behind[(self.rounds + 1) // 2]
        outcome["comeback"] = bool(self._winners) and behind_at_half_time.issuperset(self._winners)
        outcome["rules"][: len(self._rules)] = list(self._rules.values())
