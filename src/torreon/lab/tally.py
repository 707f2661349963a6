"""The totals of any number of games. All are whole numbers, so they add up alike in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from torreon.json_types import Json
from torreon.playout.outcome import Outcomes

# How many games gave each value.
Counts = Counter[int]
# What is noted of each of a match's first games, for the spreadsheet.
LISTED_COLUMNS = ("number", "winner", "turns", "choice_turns", "lead_changes")


@dataclass
class Tally:
    sums: Counter[str] = field(default_factory=Counter)
    counts: dict[str, Counts] = field(default_factory=dict)
    # Games worth watching, each as its rank (the lowest is kept) and its number.
    examples: dict[str, tuple[int, int]] = field(default_factory=dict)
    # The first games, by number.
    listed: dict[int, tuple[int, ...]] = field(default_factory=dict)

    @classmethod
    def of_wins(cls, outcomes: Outcomes, shift: int, teams: Sequence[Sequence[int]]) -> Tally:
        """Tallies only the wins. The first seat held the line-up's player at index `shift`."""
        winners = outcomes["winner"]
        wins = _count(winners)
        places = {
            seat - 1 + shift: sum(wins[one] for one in team) for team in teams for seat in team
        }
        counts = {"winner": wins, "winning_place": +Counter(places)}
        return cls(Counter(games=len(outcomes)), counts)

    @classmethod
    def of(cls, outcomes: Outcomes, rules: Sequence[str], listed: int = 0) -> Tally:
        winners, turns, choices = outcomes["winner"], outcomes["turns"], outcomes["choice_turns"]
        finished = winners > 0
        sums = {
            "games": len(outcomes),
            "steps": outcomes["steps"].sum(),
            "comebacks": outcomes["comeback"].sum(),
            "turns": turns.sum(),
            "choices": choices.sum(),
            "turns*turns": turns @ turns,
            "turns*choices": turns @ choices,
            "choices*choices": choices @ choices,
        }
        columns = {
            "winner": winners,
            "finished_turns": turns[finished],
            **{name: outcomes[name] for name in ("longest_wait", "turns_out", "lead_changes")},
            **{f"rule.{rule}": outcomes["rules"][:, index] for index, rule in enumerate(rules)},
        }
        rankings = {
            "shortest": (finished, turns),
            "longest": (finished, -turns),
            "unfinished": (~finished, winners),
        }
        examples = {}
        for name, (eligible, ranks) in rankings.items():
            if eligible.any():
                best = np.flatnonzero(eligible)[ranks[eligible].argmin()]
                examples[name] = (int(ranks[best]), int(outcomes["number"][best]))
        first = outcomes[outcomes["number"] <= listed][list(LISTED_COLUMNS)].tolist()
        return cls(
            Counter({name: int(total) for name, total in sums.items()}),
            {name: _count(column) for name, column in columns.items()},
            examples,
            {game[0]: game for game in first},
        )

    def add(self, other: Tally) -> None:
        self.sums.update(other.sums)
        self.listed.update(other.listed)
        for name, counts in other.counts.items():
            self.counts.setdefault(name, Counter()).update(counts)
        for name, example in other.examples.items():
            self.examples[name] = min(example, self.examples.get(name, example))

    @property
    def games(self) -> int:
        return self.sums["games"]

    @property
    def unfinished(self) -> int:
        return self.counts["winner"][0]

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    def wins(self, players: int) -> list[int]:
        """Counts the wins of each seat."""
        return [self.counts["winner"][seat] for seat in range(1, players + 1)]

    def wins_by_place(self, players: int) -> list[int]:
        """Counts the wins of each place in the line-up, wherever that player sat."""
        places = self.counts["winning_place"]
        return [places[place] + places[place + players] for place in range(players)]

    def to_json(self) -> Json:
        counts = {name: sorted(counts.items()) for name, counts in self.counts.items()}
        totals = {"sums": dict(self.sums), "counts": counts, "examples": self.examples}
        return {**totals, "listed": sorted(self.listed.values())} if self.listed else totals

    @classmethod
    def from_json(cls, fields: Json) -> Tally:
        return cls(
            Counter(fields["sums"]),
            {name: Counter(dict(pairs)) for name, pairs in fields["counts"].items()},
            {name: (rank, number) for name, (rank, number) in fields["examples"].items()},
            {game[0]: tuple(game) for game in fields.get("listed", ())},
        )


def _count(column: NDArray[np.int64]) -> Counts:
    counts = np.bincount(column)
    values = np.flatnonzero(counts)
    return Counter(dict(zip(values.tolist(), counts[values].tolist(), strict=True)))
