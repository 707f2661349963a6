"""Reviews the same games with estimates and with the solution: how far they agree, and how fast.

python benchmarks/coach.py
"""

import random
import time
from collections.abc import Sequence
from statistics import mean

import torreon
from torreon.coach import Judge, ReviewJson, review
from torreon.engine import Game
from torreon.records import Record, Result

GAMES = 200
VARIANTS = (("three-towers", "standard"), ("three-towers", "quick"), ("towers", "short"))


def played(game: Game, seed: int, levels: Sequence[str] = ("easy", "medium")) -> Record:
    chance = random.Random(seed)
    bots = [torreon.bot(level, game, seed) for level in levels]
    state, steps = game.start(), []
    while state.winner is None:
        steps.append(state.roll(chance) if state.rolling else bots[state.seat - 1].choose(state))
        state = state.after(steps[-1])
    return Record(game.start(), tuple(steps), Result((state.winner,), "won"))


def reviewed(records: list[Record], judge: Judge) -> tuple[list[ReviewJson], float]:
    started = time.process_time()
    reviews = [review(record, judge) for record in records]
    return reviews, 1000 * (time.process_time() - started) / len(records)


def marked(reviews: list[ReviewJson]) -> set[tuple[int, int]]:
    return {
        (index, one["step"]) for index, found in enumerate(reviews) for one in found["mistakes"]
    }


def main() -> None:
    print("| variant | mistakes | also marked by estimates | marked wrongly ", end="")
    print("| unexplained, mean | unexplained when exact, worst | CPU a game, exact and estimated |")
    print("|---" * 7 + "|")
    for name, preset in VARIANTS:
        game = torreon.load(name, preset)
        records = [played(game, seed) for seed in range(GAMES)]
        exact, exact_time = reviewed(records, Judge(game, torreon.solve(game)))
        guessed, guessed_time = reviewed(records, Judge(game))
        true, found = marked(exact), marked(guessed)
        drift = mean(abs(one["seats"][0]["unexplained"]) for one in guessed)
        worst = max(abs(one["seats"][0]["unexplained"]) for one in exact)
        print(
            f"| {name} `{preset}` | {len(true)} | {len(true & found)} | {len(found - true)} "
            f"| {drift:.3f} | {worst:.0e} | {exact_time:.0f} ms, {guessed_time:.0f} ms |"
        )


if __name__ == "__main__":
    main()
