"""One variant's tallies, and the measures that follow from them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from torreon.bots import LEVELS
from torreon.engine import Game
from torreon.lab import intervals
from torreon.lab.grid import Cell
from torreon.lab.intervals import Estimate, quantile, share
from torreon.lab.match import Match
from torreon.lab.plan import MAIN, SKILL, Plan
from torreon.lab.profile import profile_of
from torreon.lab.tally import Tally
from torreon.solving import first_seat_bounds

QUANTILES = {"median": 0.5, "p90": 0.9}

_MOST_BINS = 20
_BINNED_SHARE = 0.99


class Duel(NamedTuple):
    """How one bot fared against the rest of a line-up, with the seats rotated."""

    name: str
    match: Match
    wins: int
    unfinished: int
    # How many bots were tested in this way. The more there are, the wider the interval.
    among: int = 1

    @property
    def finished(self) -> int:
        return self.match.games - self.unfinished

    @property
    def losses(self) -> int:
        return self.finished - self.wins

    @property
    def even_share(self) -> float:
        if self.match.game.has_teams:
            return 1 / len(self.match.game.teams)
        return self.match.names.count(self.name) / len(self.match.names)

    @property
    def rivals(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name in self.match.names if name != self.name))

    def shares(self) -> dict[str, Estimate]:
        counts = {"wins": self.wins, "losses": self.losses, "unfinished": self.unfinished}
        return {name: share(count, self.match.games) for name, count in counts.items()}

    def share_of_finished(self) -> Estimate:
        return share(self.wins, self.finished, self.among) if self.finished else Estimate(0, 0, 1)

    def standing(self) -> str:
        """Returns "better" or "worse" if the games show the bot to be so, and else "level"."""
        won = self.share_of_finished()
        if won.low > self.even_share:
            return "better"
        return "worse" if won.high < self.even_share else "level"


class Bin(NamedTuple):
    """The finished games of `first` to `last` turns."""

    first: int
    last: int
    games: int


@dataclass(frozen=True)
class Study:
    cell: Cell
    matches: Mapping[str, Match]
    tallies: Mapping[str, Tally]
    pace: float
    # Bounds on the first seat's chance under perfect play, if the variant is solved.
    exact: tuple[float, float] | None

    @classmethod
    def of(
        cls, cell: Cell, by_role: Mapping[str, Match], tallies: Mapping[Match, Tally], plan: Plan
    ) -> Study:
        """Makes the study of the games that were played, which may be fewer than were planned."""
        totals = {role: tallies[match] for role, match in by_role.items()}
        played = {role: replace(by_role[role], games=each.games) for role, each in totals.items()}
        main = by_role[MAIN]
        return cls(cell, played, totals, plan.pace_of(main.game), first_seat_bounds(main.start))

    @property
    def match(self) -> Match:
        return self.matches[MAIN]

    @property
    def tally(self) -> Tally:
        return self.tallies[MAIN]

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def wins(self) -> list[int]:
        """Each seat's wins, which are those of its team."""
        teams = self.game.teams
        seats = self.game.seats
        return [self.team_wins[teams.index(self.game.team(seat))] for seat in seats]

    @property
    def team_wins(self) -> list[int]:
        wins = self.tally.wins(self.game.players)
        return [sum(wins[seat - 1] for seat in team) for team in self.game.teams]

    @property
    def mixed(self) -> bool:
        """Whether the seats hold different bots, so that wins by seat are no test of fairness."""
        return len(set(self.match.names)) > 1

    @property
    def unevenness(self) -> Estimate:
        """The gap between the seats, scaled to a game for two in which every game ends.

        A gap of 8 in 100 is small between two seats, and nearly double the wins between eight.
        """
        scale = len(self.game.teams) / 2 * self.tally.games / max(self.tally.finished, 1)
        return self.measures["seat_gap"].times(scale)

    def skill(self) -> list[Duel]:
        """Returns a duel for each bot in the test of skill. The verdict is about the first."""
        return [self._duel(SKILL, name) for name in dict.fromkeys(self.matches[SKILL].names)]

    def strategies(self) -> list[Duel]:
        names = [name for name in self.matches if name not in (MAIN, SKILL)]
        return [self._duel(name, name)._replace(among=len(names)) for name in names]

    def winning_habits(self) -> list[Duel]:
        """Lists the one-note strategies that are shown to beat their rivals, the surest first."""
        winning = (duel for duel in self.strategies() if duel.standing() == "better")
        return sorted(winning, key=lambda duel: -duel.share_of_finished().low)

    @property
    def in_doubt(self) -> bool:
        """Whether a habit beats the bots in the seats, or a bot that is better than they are."""
        beaten = {rival for duel in self.winning_habits() for rival in duel.rivals}
        ranks = [LEVELS.index(name) for name in beaten]
        return bool(ranks) and not set(self.match.names).isdisjoint(LEVELS[: max(ranks) + 1])

    def outplayed_by(self) -> Duel | None:
        """Returns a habit that is shown to do better against `medium` than `hard` does."""
        hard = self.skill()[0]
        if hard.name != "hard" or not hard.finished:
            return None
        own = hard.share_of_finished()
        habits = (duel for duel in self.winning_habits() if duel.rivals == hard.rivals)
        return next((duel for duel in habits if duel.share_of_finished().low > own.high), None)

    @property
    def learnt(self) -> bool:
        """Whether `hard` held every seat, and neither `medium` nor a strategy did better."""
        outplayed = self.outplayed_by() or self.skill()[0].standing() == "worse"
        return set(self.match.names) == {"hard"} and not outplayed

    def unplayed_verbs(self) -> dict[str, int]:
        """Counts the chances to make each new move that nobody made."""
        sums, unplayed = self.tally.sums, {}
        for known in self.game.house_rules:
            # A built-in rule has verbs for zombie dice, which other variants never offer.
            spare = known.built_in and any(sums[f"made.{verb}"] for verb in known.verbs)
            for verb in known.verbs:
                if not sums[f"made.{verb}"] and (sums[f"offered.{verb}"] or not spare):
                    unplayed[verb] = sums[f"offered.{verb}"]
        return unplayed

    def _duel(self, role: str, name: str) -> Duel:
        match, tally = self.matches[role], self.tallies[role]
        places = zip(match.names, tally.wins_by_place(self.game.players), strict=True)
        wins = sum(count for player, count in places if player == name)
        if self.game.has_teams:  # Several of a bot's seats may share one win.
            wins //= match.names.count(name)
        return Duel(name, match, wins, tally.unfinished)

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        """All the measures, by their names in CSV and JSON. Shares count unfinished games."""
        return {**self._seats(), **self._length(), **self._play(), **self._rules(), **self._duels()}

    def _seats(self) -> dict[str, Estimate]:
        games = self.tally.games
        return {
            **{f"seat_{seat}_wins": share(wins, games) for seat, wins in enumerate(self.wins, 1)},
            "seat_gap": intervals.widest_gap(self.team_wins, games),
            "unfinished_share": share(self.tally.unfinished, games),
        }

    def _length(self) -> dict[str, Estimate]:
        turns = {name: turns_quantile(self.tally, name) for name in QUANTILES}
        return {
            **{f"turns_{name}": length for name, length in turns.items()},
            **{f"minutes_{name}": length.times(self.pace / 60) for name, length in turns.items()},
        }

    def _play(self) -> dict[str, Estimate]:
        tally, sums = self.tally, self.tally.sums
        squares = sums["choices*choices"], sums["turns*choices"], sums["turns*turns"]
        waits = {
            f"{wait}_{name}": quantile(tally.counts[wait], fraction)
            for wait in ("longest_wait", "turns_out")
            for name, fraction in QUANTILES.items()
        }
        lead = {
            "lead_changes": intervals.mean(tally.counts["lead_changes"]),
            "comebacks": share(sums["comebacks"], tally.games),
        }
        return {
            "choice_share": intervals.share_of_turns(
                tally.games, sums["choices"], sums["turns"], squares
            ),
            **waits,
            **(lead if profile_of(self.game).standings else {}),
        }

    def _rules(self) -> dict[str, Estimate]:
        measures, games = {}, self.tally.games
        for rule in profile_of(self.game).rules:
            uses = self.tally.counts[f"rule.{rule}"]
            measures[f"rule_{rule}_share"] = share(games - uses[0], games)
            measures[f"rule_{rule}_per_game"] = intervals.mean(uses)
        return measures

    def _duels(self) -> dict[str, Estimate]:
        duels = {"skill": self.skill()[0]}
        duels |= {duel.name.replace("-", "_"): duel for duel in self.strategies()}
        return {
            f"{prefix}_{name}": estimate
            for prefix, duel in duels.items()
            for name, estimate in duel.shares().items()
        }

    def histogram(self) -> list[Bin]:
        """Sorts games by length into bins of equal width, and one more for the longest few."""
        counts = self.tally.counts["finished_turns"]
        if not counts:
            return []
        shortest, longest = min(counts), max(counts)
        usual = int(quantile(counts, _BINNED_SHARE).value)
        width = _round_width((usual - shortest + 1) / _MOST_BINS, self.game.players)
        firsts = range((shortest - 1) // width * width + 1, usual + 1, width)
        spans = [(first, first + width - 1) for first in firsts]
        if longest > spans[-1][1]:
            spans.append((spans[-1][1] + 1, longest))
        return [
            Bin(first, last, sum(n for turns, n in counts.items() if first <= turns <= last))
            for first, last in spans
        ]


def turns_quantile(tally: Tally, name: str) -> Estimate:
    """Estimates a quantile of the length, counting unfinished games as the longest."""
    return quantile(tally.counts["finished_turns"], QUANTILES[name], endless=tally.unfinished)


def _round_width(least: float, players: int) -> int:
    # Whole rounds, or an advantage of one seat would show as teeth in the chart.
    rounds = max(1.0, least / players)
    power = 10 ** math.floor(math.log10(rounds))
    return players * next(int(step * power) for step in (1, 2, 3, 5, 10) if step * power >= rounds)
