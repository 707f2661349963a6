"""A build of the page's script that lets tests reach its modules, which the shipped one hides."""

import subprocess
from functools import cache
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
SOURCE = CHECKOUT / "web" / "js"
ESBUILD = CHECKOUT / "node_modules" / ".bin" / "esbuild"
SHIPPED_SCRIPT = "assets/app-*.js"
_OTHER_ENTRY_POINTS = ("watchdog.js", "offline/python-worker.js", "offline/service-worker.js")


@cache
def probe_script():
    """`pageModule("words.js")` gives a module of the page that runs this script."""
    if not ESBUILD.exists():
        pytest.skip("esbuild is not installed: it needs npm")
    found = (path.relative_to(SOURCE).as_posix() for path in sorted(SOURCE.rglob("*.js")))
    names = [name for name in found if name not in _OTHER_ENTRY_POINTS]
    lines = ['import "./app.js";', "const modules = {};", "window.pageModule = (n) => modules[n];"]
    for number, name in enumerate(names):
        lines.append(f'import * as m{number} from "./{name}"; modules["{name}"] = m{number};')
    command = [ESBUILD, "--bundle", "--minify", "--format=esm", "--loader:.svg=dataurl"]
    entry = "\n".join(lines).encode()
    return subprocess.run(command, input=entry, cwd=SOURCE, capture_output=True, check=True).stdout


def serve_probe(context):
    """Has a server's pages in this browser context run the probe."""
    script = probe_script()
    context.route(
        f"**/{SHIPPED_SCRIPT}",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
