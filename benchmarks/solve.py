"""The solvers at full size: their figures, time and memory, and how the time grows with size.

Run: python benchmarks/solve.py

Each solve is `torreon solve --json` in a new process with an empty cache, so its time includes
starting Python, compiling and writing the file. Exits with 1 if a figure or the memory is off.
"""

import json
import os
import subprocess
import sys
import tempfile
import time

# The first seat's chance according to an independent solver, where there is one.
VARIANTS = [
    ("three-towers", "towers=1", None),
    ("three-towers", "towers=2", 0.531377),
    ("three-towers", "sides=5", None),
    ("three-towers", "towers=2 sides=8", None),
    ("three-towers", "", 0.526326),
    ("three-towers", "towers=2 dead_ends=true", None),
    ("towers", "supply=10", 0.561324),
    ("towers", "supply=12", 0.548120),
    ("towers", "supply=20", 0.538937),
    ("towers", "supply=30", None),
]
TOLERANCE = 1e-5
MOST_MEMORY = 10**9
# `ru_maxrss` is in bytes on macOS.
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(game: str, settings: str) -> dict:
    line = [sys.executable, "-m", "torreon", "solve", game, "--json"]
    line += [f"--set={setting}" for setting in settings.split()]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "TORREON_HOME": home}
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
    faults = []
    for game, settings, expected in VARIANTS:
        name, found = f"{game} {settings}", measure(game, settings)
        figure = " to ".join(f"{bound:.6f}" for bound in dict.fromkeys(found["bounds"]))
        print(
            f"{name:<38}{found['positions']:>12,}{found['wall']:>8.1f}{found['cpu']:>7.1f}"
            f"{found['memory'] / 1e6:>5.0f}  {found['residual']:>8.1e}  {figure}",
            flush=True,
        )
        if expected and not (found["exact"] and abs(found["first_seat"] - expected) <= TOLERANCE):
            faults.append(f"{name}: expected exactly {expected}")
        if found["memory"] > MOST_MEMORY:
            faults.append(f"{name}: over 1 GB")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}", *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
