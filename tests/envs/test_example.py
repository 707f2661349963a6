import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "examples" / "learn.py"


@pytest.mark.usefixtures("solved")
def test_a_short_run_of_the_example_learns_and_draws_its_curve(tmp_path, monkeypatch):
    # Threads that wait for each other crawl on a busy machine.
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("NUMBA_NUM_THREADS", "1")
    command = [sys.executable, EXAMPLE, "--games", "900", "--graded", "40"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stderr

    losses = [float(loss) for loss in re.findall(r"it loses ([\d.]+)%", done.stdout)]
    assert losses[-1] < losses[0] / 2
    line = ElementTree.parse(tmp_path / "learning-curve.svg").find("{*}polyline")
    heights = [float(point.split(",")[1]) for point in line.get("points").split()]
    assert len(heights) == len(losses)
    assert heights[-1] > heights[0]
