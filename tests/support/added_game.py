"""A copy of Torreón into which a third game's own files are dropped, and nothing else."""

import shutil
from pathlib import Path

import torreon

PIG = Path(__file__).parents[1] / "games" / "pig"


def with_pig(folder):
    """Returns the variables with which a process uses that copy."""
    package = folder / "torreon"
    shutil.copytree(Path(torreon.__file__).parent, package)
    shutil.copytree(PIG, package, dirs_exist_ok=True)
    return {"PYTHONPATH": str(folder)}
