"""How long `torreon kit` takes, start-up included, beside Python importing ReportLab.

Run: python benchmarks/kit.py
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

RUNS = 5
PEER = "import reportlab"
KITS = {
    "three-towers": "three-towers",
    "towers": "towers",
    "largest three-towers": "three-towers players=6 sides=20 height=6 plots=8 zombie=on stone=999",
    "largest towers": "towers players=8 towers=8 markers=200 dice=5 defence=5 supply=999",
}


def kit_command(variant: str, file: Path) -> list[str]:
    game, *settings = variant.split()
    return ["-m", "torreon", "kit", game, f"--out={file}", *(f"--set={one}" for one in settings)]


def seconds(arguments: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], capture_output=True, check=True)
    return time.perf_counter() - started


def main() -> None:
    with TemporaryDirectory() as folder:
        lines = {PEER: ["-c", "import reportlab.pdfgen.canvas"]}
        lines |= {name: kit_command(kit, Path(folder, "kit.pdf")) for name, kit in KITS.items()}
        # In turns, so that a busy moment slows every line alike.
        rounds = [{name: seconds(line) for name, line in lines.items()} for _ in range(RUNS)]
    medians = {name: statistics.median(times[name] for times in rounds) for name in lines}
    for name, median in medians.items():
        print(f"{name:<22} {median:.2f} s  {median / medians[PEER]:.1f} × {PEER}")


if __name__ == "__main__":
    main()
