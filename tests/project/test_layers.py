import subprocess
import sys
from pathlib import Path

import torreon

IN_THE_BROWSER = ("language", "games", "house", "records", "bots", "coach", "solutions", "table")


def test_the_lowest_layers_need_only_the_standard_library():
    source = Path(torreon.__file__).parents[1]
    modules = [
        ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        for layer in IN_THE_BROWSER
        for path in (source / "torreon" / layer).rglob("*.py")
    ]
    script = f"import sys; sys.path.insert(0, {str(source)!r}); import {', '.join(modules)}"
    # Without `site`, no installed package can be found.
    done = subprocess.run([sys.executable, "-I", "-S", "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
