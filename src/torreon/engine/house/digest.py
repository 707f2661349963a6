"""Hashes a house rule's code, for stored games, and the files that it imports, for caches."""

import ast
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from textwrap import dedent

_LENGTH = 8
_WORDING = ("label", "narration", "tower_label")

# Python imports a file once, so a process goes on running what it first found there.
first_seen: dict[Path, str] = {}


def worded_digest(code: str) -> str:
    """Hashes all but line endings, blank lines and comment lines. Earlier releases stored this."""
    lines = (line.rstrip() for line in code.splitlines())
    kept = "\n".join(line for line in lines if line and not line.lstrip().startswith("#"))
    return sha256(kept.encode(errors="replace")).hexdigest()[:_LENGTH]


def digest(code: str) -> str:
    """Hashes a rule's code without its wording, which does not change how a game is played."""
    code = dedent(code.replace("\r\n", "\n"))
    with suppress(SyntaxError, ValueError):
        classes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ClassDef)]
        wording = [node for one in classes for node in one.body if _is_wording(node)]
        for segment in [ast.get_source_segment(code, node) or "" for node in wording]:
            code = code.replace(segment, "", 1)
    return worded_digest(f"without wording\n{code}")


def _is_wording(node: ast.stmt) -> bool:
    match node:
        case ast.Assign(targets=[ast.Name("text")]) | ast.AnnAssign(target=ast.Name("text")):
            return True
    return isinstance(node, ast.FunctionDef) and node.name in _WORDING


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
