"""The digests by which a stored game knows the code of its house rules."""

import ast
import hashlib
from contextlib import suppress
from textwrap import dedent

_LENGTH = 8
_WORDING = ("label", "narration", "tower_label")


def worded_digest(code: str) -> str:
    """Hashes all but line endings, blank lines and comment lines. Earlier releases stored this."""
    lines = (line.rstrip() for line in code.splitlines())
    kept = "\n".join(line for line in lines if line and not line.lstrip().startswith("#"))
    return hashlib.sha256(kept.encode(errors="replace")).hexdigest()[:_LENGTH]


def digest(code: str) -> str:
    """Also leaves out each class's wording, which does not change how a game is played."""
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
