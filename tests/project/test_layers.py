import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import torreon
from torreon.site.pyodide import browser_files


def test_what_runs_in_the_browser_needs_only_the_standard_library():
    source = Path(torreon.__file__).parents[1]
    modules = [
        ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        for path in browser_files()
        if path.suffix == ".py"
    ]
    script = f"import sys; sys.path.insert(0, {str(source)!r}); import {', '.join(modules)}"
    # Without `site`, no installed package can be found.
    done = subprocess.run([sys.executable, "-I", "-S", "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("torreon", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises an error that lists its modules.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
