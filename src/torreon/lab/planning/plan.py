"""What a user asks of a study, checked, and the matches that answer it."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from torreon.bots.simple import strategies
from torreon.engine import Game
from torreon.errors import SettingsError
from torreon.lab.planning.match import Match
from torreon.lab.planning.oracle import Oracle
from torreon.lab.planning.players import Player, line_up, read_players, seats_error
from torreon.lab.profile import profile_of
from torreon.language import Message, quoted
from torreon.playout.outcome import MOST_ROUNDS

MAIN, SKILL = "main", "skill"
BETTER, WORSE = Player("medium"), Player("easy")

COMPILED_GAMES = 10_000
PYTHON_GAMES = 200
HOUSE_GAMES = 1_000
HOUSE_STRATEGY_GAMES = 100
HOUSE_STRATEGY_CAP = 100
SKILL_GAMES = 20_000
STRATEGY_GAMES = 2_000
MOST_GAMES = 10**12

SLOWEST_PACE = 3600


@dataclass(frozen=True)
class Plan:
    players: tuple[Player, ...]
    games: int | None
    seed: int
    cap: int
    pace: float | None
    oracle: Oracle
    # Both as given, since only a variant can read them.
    position: str | None = None
    head_start: object = None

    @classmethod
    def of(
        cls,
        oracle: Oracle,
        seats: object,
        games: object,
        seed: object,
        cap: object,
        pace: object,
        start: str | None,
        head_start: object,
    ) -> Plan:
        return cls(
            players=read_players(seats),
            games=None if games is None else whole_number("games", games, 1, MOST_GAMES),
            seed=whole_number("seed", seed, -(1 << 63), (1 << 64) - 1),
            cap=whole_number("cap", cap, 1, MOST_ROUNDS),
            pace=None if pace is None else amount("pace", pace, SLOWEST_PACE),
            oracle=oracle,
            position=start,
            head_start=tuple(head_start) if isinstance(head_start, Iterator) else head_start,
        )

    def pace_of(self, game: Game) -> float:
        return self.pace or profile_of(game).pace

    def main_match(self, game: Game) -> Match:
        """The bots as they were seated."""
        match = Match(game, line_up(self.players, game), 0, self.seed, self.cap, self.oracle)
        usual = COMPILED_GAMES if match.compiled else PYTHON_GAMES
        if game.house and all(player.own is None for player in match.players):
            usual = HOUSE_GAMES
        start = game.first_position(self.position, self.head_start)
        if start.winner is not None:
            raise SettingsError(Message("lab.error.start_over", position=str(start)))
        steps = game.read_head_start(self.head_start)
        return replace(
            match,
            games=self.games or usual,
            position=None if self.position is None else str(start),
            head_start=steps if any(steps) else None,
        )

    def only_match(self, game: Game) -> Match:
        """For one variant alone, where "easy,easy" for three players is more likely a slip."""
        if len(self.players) not in (1, game.players):
            raise seats_error(len(self.players), game)
        return self.main_match(game)

    def matches(self, game: Game) -> dict[str, Match]:
        """The main match, the test of skill, and each one-note strategy under its name."""
        main = self.main_match(game)
        # Beside a main match in Python, compiled ones cost nothing and need not be small.
        cheap = not main.compiled and replace(main, players=(BETTER, WORSE)).compiled
        most = MOST_GAMES if cheap else main.games

        def rotated(players: tuple[Player, ...], games: int) -> Match:
            whole_rotations = games + -games % game.players
            return replace(main, players=players, games=whole_rotations, rotated=True)

        def one_among(one: Player, rest: Player, games: int) -> Match:
            return rotated((one, *[rest] * (game.players - 1)), min(games, most))

        skill = one_among(BETTER, WORSE, SKILL_GAMES)
        if len(set(main.players)) > 1:
            skill = replace(rotated(main.players, main.games), head_start_follows=True)
        one_note = {
            name: one_among(Player(name), BETTER, STRATEGY_GAMES) for name in strategies(game)
        }
        if game.house:
            # These are played in Python, and a strategy that stalls plays every game to the cap.
            games, cap = HOUSE_STRATEGY_GAMES, min(self.cap, HOUSE_STRATEGY_CAP)
            one_note = {
                name: replace(one_among(Player(name), BETTER, games), cap=cap) for name in one_note
            }
        return {MAIN: main, SKILL: skill, **one_note}


def whole_number(name: str, given: Any, low: int, high: int) -> int:
    if not isinstance(given, bool) and hasattr(given, "__index__") and low <= given <= high:
        return operator.index(given)
    raise SettingsError(
        Message("lab.error.whole_number", name=name, low=low, high=high, value=quoted(given))
    )


def amount(name: str, given: Any, high: int) -> float:
    is_number = isinstance(given, Real) and not isinstance(given, bool)
    if is_number and 0 < given <= high:
        return float(given)
    raise SettingsError(Message("lab.error.amount", name=name, high=high, value=quoted(given)))
