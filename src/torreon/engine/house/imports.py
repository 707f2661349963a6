"""The files beside a rule that it imports, which decide how it plays as much as its own code."""

import ast
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

# Python imports a file once, so a process goes on running what it first found there.
first_seen: dict[Path, str] = {}


def imported_digests(source: bytes, file: str) -> list[str] | None:
    """Hashes a rule's imports, or returns None if one has changed since this process met it."""
    found = _imported(source, Path(file).resolve().parent)
    digests = {path: sha256(code).hexdigest() for path, code in found.items()}
    first = {path: first_seen.setdefault(path, digest) for path, digest in digests.items()}
    return sorted(digests.values()) if first == digests else None


def _imported(source: bytes, folder: Path) -> dict[Path, bytes]:
    """Reads the files in a folder that a source imports, directly or not, and whole packages."""
    found: dict[Path, bytes] = {}
    sources = [source]
    for code in sources:
        for name in _imported_names(code) - {"torreon"}:
            for path in [folder / f"{name}.py", *(folder / name).rglob("*.py")]:
                if path not in found:
                    with suppress(OSError):
                        found[path] = path.read_bytes()
                        sources.append(found[path])
    return found


def _imported_names(source: bytes) -> set[str]:
    modules = []
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
    return {module.partition(".")[0] for module in modules}
