"""Random steps a second on one core, beside OpenSpiel's `pig`; then whole runs of the command.

Run: python benchmarks/playouts.py
It needs the extras `lab` and `envs`, and a system with `os.wait4`.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import torreon
from torreon.lab.plan import Plan

ROUNDS = 4
PYTHON_GAMES = 1000
ROLLOUTS = 20_000
OUR_GAMES = {"three-towers": 50_000, "towers": 2000}
TARGETS = {"pig, driven from Python": 30, "pig, rolled out in C++": 1}

PIG = pyspiel.load_game("pig")


def pig_from_python() -> int:
    chance, steps = random.Random(1), 0
    for _ in range(PYTHON_GAMES):
        state = PIG.new_initial_state()
        while not state.is_terminal():
            # The die is fair, so its faces can be drawn like moves, which is the quickest way.
            state.apply_action(chance.choice(state.legal_actions()))
            steps += 1
    return steps


def pig_in_cpp(steps_a_game: float) -> float:
    # A search of one simulation does nothing but roll out from the start.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    pyspiel.MCTSBot(PIG, evaluator, 2, 1, 100, False, 1, False).mcts_search(PIG.new_initial_state())
    return ROLLOUTS * steps_a_game


def ours(name: str) -> int:
    """With every measure taken and tallied."""
    match = Plan("random").main_match(torreon.load(name))
    return match.play(range(1, OUR_GAMES[name] + 1)).tally.sums["steps"]


def rate(work: Callable[[], float]) -> float:
    began = time.process_time()
    return work() / (time.process_time() - began)


def compare_with_pig() -> None:
    runners: dict[str, Callable[[], float]] = {
        "pig, driven from Python": pig_from_python,
        "pig, rolled out in C++": partial(pig_in_cpp, pig_from_python() / PYTHON_GAMES),
        **{name: partial(ours, name) for name in OUR_GAMES},
    }
    # In turns, so that a busy moment slows all alike. The best round leaves out compilation.
    rounds = [{name: rate(work) for name, work in runners.items()} for _ in range(ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in runners}
    for name, steps in best.items():
        print(f"{name:<26}{steps / 1e6:7.2f} million steps a second")
    for name in OUR_GAMES:
        for peer, target in TARGETS.items():
            print(f"{name} is {best[name] / best[peer]:.1f} × {peer} (target {target})")


def time_command(game: str, games: int) -> None:
    line = [sys.executable, "-m", "torreon", "simulate", game, "--games", str(games), "--json"]
    began = time.perf_counter()
    with subprocess.Popen(line, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(line)} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"simulate {game} --games {games:<10,}{time.perf_counter() - began:6.1f} s, "
        f"{usage.ru_utime + usage.ru_stime:5.1f} s of processor, {megabytes:4.0f} MB"
    )


def main() -> None:
    # Before this process grows: a child's peak memory starts from its parent's.
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache  # The first run of each game then compiles.
        for game in OUR_GAMES:
            for games in (100, 100, 1_000_000):
                time_command(game, games)
        time_command("towers", 10_000_000)
        compare_with_pig()


if __name__ == "__main__":
    main()
