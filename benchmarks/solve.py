"""The solvers at full size: their figures, time and memory, and how the time grows with size.

Run: python benchmarks/solve.py

Each solve is `torreon solve --json` in a new process with an empty cache, so its time includes
starting Python, compiling and writing the file. Exits with 1 if a figure or a target is missed.
"""

import json
import os
import subprocess
import sys
import tempfile
import time

# The first seat's chance according to an independent solver, where there is one.
SMALLER, AUTHORS = "dead_ends=false", "dead_ends=true"
VARIANTS = [
    ("three-towers", f"towers=2 {SMALLER}", 0.531377),
    ("three-towers", SMALLER, 0.526326),
    ("three-towers", f"towers=2 sides=5 {AUTHORS}", 0.52753),
    ("three-towers", f"towers=2 {AUTHORS}", None),
    ("three-towers", AUTHORS, None),
    ("towers", "supply=10", 0.561324),
    ("towers", "supply=12", 0.548120),
    ("towers", "supply=20", 0.538937),
    ("towers", "supply=30", None),
]
TOLERANCE = 1e-5
MOST_MEMORY = 2 * 10**9
# The standard Three Towers may take this many times as long as the one without dead ends.
MOST_RATIO = 10
# `ru_maxrss` is in bytes on macOS.
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(game: str, settings: str) -> dict:
    line = [sys.executable, "-m", "torreon", "solve", game, "--json"]
    line += [f"--set={setting}" for setting in settings.split()]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "TORREON_HOME": home, "NUMBA_CACHE_DIR": home}
        started = time.perf_counter()
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(line, env=environment, **pipes) as process:
            facts = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
        wall = time.perf_counter() - started
    cpu = usage.ru_utime + usage.ru_stime
    return {**facts, "wall": wall, "cpu": cpu, "memory": usage.ru_maxrss * RSS_UNIT}


def main() -> int:
    print(
        f"{'variant':<38}{'positions':>12}{'wall s':>8}{'CPU s':>7}{'MB':>5}  residual  first seat"
    )
    faults, walls = [], {}
    for game, settings, expected in VARIANTS:
        name, found = f"{game} {settings}", measure(game, settings)
        figure = " to ".join(f"{bound:.6f}" for bound in dict.fromkeys(found["bounds"]))
        print(
            f"{name:<38}{found['positions']:>12,}{found['wall']:>8.1f}{found['cpu']:>7.1f}"
            f"{found['memory'] / 1e6:>5.0f}  {found['residual']:>8.1e}  {figure}",
            flush=True,
        )
        walls[settings] = found["wall"]
        if expected and abs(found["first_seat"] - expected) > TOLERANCE:
            faults.append(f"{name}: expected {expected}")
        if found["memory"] > MOST_MEMORY:
            faults.append(f"{name}: over 2 GB")
    ratio = walls[AUTHORS] / walls[SMALLER]
    print(f"The standard game took {ratio:.1f} times as long as the one without dead ends.")
    if ratio > MOST_RATIO:
        faults.append(f"The target is {MOST_RATIO} times.")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}", *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
