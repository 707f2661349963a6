"""How long `torreon --help` takes, beside Python doing nothing and Python importing Typer.

Run: python benchmarks/start_up.py
"""

import statistics
import subprocess
import sys
import time

RUNS = 15
LINES = {
    "python -c pass": ["-c", "pass"],
    "import typer": ["-c", "import typer"],
    "torreon --help": ["-m", "torreon", "--help"],
    "torreon play --help": ["-m", "torreon", "play", "--help"],
}


def seconds(arguments: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> None:
    # In turns, so that a busy moment slows every line alike.
    rounds = [{name: seconds(line) for name, line in LINES.items()} for _ in range(RUNS)]
    medians = {name: statistics.median(times[name] for times in rounds) for name in LINES}
    for name, median in medians.items():
        print(f"{name:<20} {median:.3f} s  {median / medians['import typer']:.2f} × import typer")


if __name__ == "__main__":
    main()
