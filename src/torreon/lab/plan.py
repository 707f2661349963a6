"""The lab's options, and the matches that they ask for in a variant."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from numbers import Real
from typing import Any

from torreon.bots import LEVELS
from torreon.bots.simple import strategies
from torreon.engine import ROUND_CAP, Game
from torreon.engine.settings import find_name, whole_number
from torreon.errors import RecordError, SettingsError
from torreon.lab.match import Match
from torreon.lab.playing import NumberedGame
from torreon.lab.profile import profile_of
from torreon.language import LANGUAGES, Message, quoted
from torreon.own_bots import Player, read_player
from torreon.playout.outcome import MOST_ROUNDS
from torreon.records import MAX_STEPS, Participant, Record, Result
from torreon.records.record import MAX_NAME_LENGTH

MAIN, SKILL = "main", "skill"
HARD, MEDIUM, EASY = Player("hard"), Player("medium"), Player("easy")

COMPILED_GAMES = 10_000
PYTHON_GAMES = 200
HOUSE_GAMES = 1_000
HOUSE_STRATEGY_GAMES = 100
# `hard` is slow, and slower with more seats. These keep a run under house rules to minutes.
LEARNT_GAMES = 300
FEWEST_LEARNT_GAMES = 32
LEARNT_CAP = 100
LEARNT_STEPS = 24_000
HOUSE_STRATEGY_CAP = 100
SKILL_GAMES = 20_000
STRATEGY_GAMES = 2_000
MOST_GAMES = 10**12
LISTED_GAMES = 1_000

MOST_WORKERS = 1024
SLOWEST_PACE = 3600


@dataclass
class Plan:
    """The lab's options. Python, the command line and the server all pass them here unchecked."""

    # By default `medium` plays, or `hard` in a study of one variant with house rules.
    seats: object = None
    games: int | None = None
    seed: int = 1
    cap: int | None = None
    # Only a variant can check these two.
    start: str | None = None
    head_start: object = None
    pace: float | None = None
    workers: int | None = None
    scheduler: str | None = None
    out: str | os.PathLike[str] | None = None
    lang: str = "en"
    # Whether `hard` plays a game with house rules, and the plain game is to be measured alike.
    learnt: bool = False
    listed: int = LISTED_GAMES

    def __post_init__(self) -> None:
        self.players = read_players("medium" if self.seats is None else self.seats)
        if self.seats is not None:
            self.seats = self.players
        if self.games is not None:
            self.games = whole_number("games", self.games, 1, MOST_GAMES)
        self.seed = whole_number("seed", self.seed, -(1 << 63), (1 << 64) - 1)
        if self.cap is not None:
            self.cap = whole_number("cap", self.cap, 1, MOST_ROUNDS)
        self.rounds = self.cap or ROUND_CAP
        if self.pace is not None:
            self.pace = positive_number("pace", self.pace, SLOWEST_PACE)
        if isinstance(self.head_start, Iterator):
            self.head_start = tuple(self.head_start)
        self.lang = find_name("language", self.lang, LANGUAGES)
        if self.workers is not None:
            self.workers = whole_number("workers", self.workers, 1, MOST_WORKERS)

    @classmethod
    def from_arguments(cls, arguments: Mapping[str, Any]) -> Plan:
        """Picks the lab's options, by name, from all the arguments of a function or a command."""
        names = (option.name for option in fields(cls))
        return cls(**{name: arguments[name] for name in names if name in arguments})

    def for_one_variant(self, game: Game) -> Plan:
        """Returns the plan for one variant alone. Under house rules, `hard` plays by default."""
        if not game.house or (self.seats is not None and not _all_hard(self.players, game)):
            return self
        games = self.games or max(LEARNT_GAMES * 4 // game.players**2, FEWEST_LEARNT_GAMES)
        cap = self.cap or LEARNT_CAP
        return replace(self, seats=self.seats or "hard", games=games, cap=cap, learnt=True)

    def pace_of(self, game: Game) -> float:
        return self.pace or profile_of(game).pace

    def main_match(self, game: Game) -> Match:
        """Returns the match between the bots in the seats that the user gave them."""
        match = Match(game, line_up(self.players, game), 0, self.seed, self.rounds)
        usual = COMPILED_GAMES if match.compiled else PYTHON_GAMES
        if game.house and not match.own_players:
            usual = HOUSE_GAMES
        start = game.first_position(self.start, self.head_start)
        if start.winner is not None:
            raise SettingsError(Message("lab.error.start_over", position=str(start)))
        steps = game.read_head_start(self.head_start)
        return replace(
            match,
            games=self.games or usual,
            listed=self.listed,
            position=None if self.start is None else str(start),
            head_start=steps if any(steps) else None,
        )

    def checked_main_match(self, game: Game) -> Match:
        """Returns the main match, but refuses seats such as "easy,easy" for three players."""
        if len(self.players) not in (1, game.players):
            raise seats_error(len(self.players), game)
        return self.main_match(game)

    def matches(self, game: Game) -> dict[str, Match]:
        """Returns the matches by role: the main one, the test of skill, and each strategy's."""
        main = self.main_match(game)
        # Beside a main match in Python, compiled ones cost nothing and need not be small.
        cheap = not main.compiled and replace(main, players=(MEDIUM, EASY)).compiled
        most = MOST_GAMES if cheap else main.games
        if len(set(main.players)) > 1:
            skill = replace(main.rotating(main.players, main.games), head_start_follows=True)
        elif self.learnt:
            skill = main.duel(HARD, MEDIUM, main.games)
        else:
            skill = main.duel(MEDIUM, EASY, min(SKILL_GAMES, most))
        games, cap = STRATEGY_GAMES, main.cap
        if game.house:
            # These are played in Python, and a strategy that stalls plays every game to the cap.
            games, cap = HOUSE_STRATEGY_GAMES, min(cap, HOUSE_STRATEGY_CAP)
        duels = {
            name: replace(main.duel(Player(name), MEDIUM, min(games, most)), cap=cap)
            for name in strategies(game)
        }
        return {MAIN: main, SKILL: skill, **duels}


def _all_hard(players: tuple[Player, ...], game: Game) -> bool:
    return len(set(players)) == 1 and line_up(players, game)[0] == HARD


def positive_number(name: str, given: Any, high: int) -> float:
    is_number = isinstance(given, Real) and not isinstance(given, bool)
    if is_number and 0 < given <= high:
        return float(given)
    raise SettingsError(Message("lab.error.amount", name=name, high=high, value=quoted(given)))


def read_players(seats: object) -> tuple[Player, ...]:
    """Reads text with commas, one bot, or a list. `line_up` checks built-in bots' names."""
    if isinstance(seats, str):
        seats = seats.split(",")
    given = list(seats) if isinstance(seats, Iterable) else [seats]
    if not given:
        raise SettingsError(Message("own_bot.error.shape", name=quoted(seats)))
    players: list[Player] = []
    for player in map(read_player, given):
        same = next((seen for seen in players if seen.own is player.own is not None), None)
        if not same and player.own is not None and player.name in (seen.name for seen in players):
            # Two objects of one class are different bots, and results tell bots apart by name.
            player = Player(f"{player.name} ({len(players) + 1})", player.own)
        players.append(same or player)
    return tuple(players)


def line_up(players: tuple[Player, ...], game: Game) -> tuple[Player, ...]:
    """Returns a player for each seat. A single kind of player fills any number of seats."""
    known = (*LEVELS, *strategies(game))
    named = tuple(
        Player(find_name("bot", player.name, known)) if player.own is None else player
        for player in players
    )
    if len(set(named)) == 1:
        return named[:1] * game.players
    if len(named) != game.players:
        raise seats_error(len(named), game)
    return named


def seats_error(count: int, game: Game) -> SettingsError:
    return SettingsError(Message("lab.error.seats", count=count, players=game.players))


def record_of(plan: Plan, game: Game, number: object) -> Record:
    """Returns the record of one game of a run. It is played again, so no run keeps its games."""
    number = whole_number("record", number, 1, MOST_GAMES)
    plan = plan.for_one_variant(game)
    match = plan.checked_main_match(game)
    steps, measurer = NumberedGame(match.start, match.players, plan.seed, number, match.cap).play()
    if len(steps) > MAX_STEPS:
        raise RecordError(Message("lab.error.long_record", number=number, most=MAX_STEPS))
    result = Result(game.team(measurer.winner), "won") if measurer.winner else None
    # By name alone: a strategy or a user's bot is not one that a table could seat.
    players = tuple(Participant(name[:MAX_NAME_LENGTH]) for name in match.names)
    return Record(match.start, tuple(steps), result, players)
