"""Finds the keys that the source asks for. What only running it would tell is written `*`."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

ANY = "*"

# Calls that take a key first. Functions that pass a key on to one are followed to their callers.
_WHOLE_KEY = re.compile(r"(language\.)?Message|(.*\.)?_?words(\(\))?|catalogue\(.*\)")
# Objects that put a prefix before a key: the folders that use them, the call, and the prefix.
_PREFIXED = (
    (r"lab/.*", r"(self\._?)?say(\.counted)?", "lab."),
    (r"lab/.*phrases\.py", r"self(\.counted)?", "lab."),
    (r"cli/lab/.*", r"(.*\._?)?say(\.counted)?", "lab."),
    (r"cli/(help|game_options)\.py", r"say", ""),
    (r"terminal/roster\.py", r"self", ""),
    (r"(games/\w+/)?terminal/.*", r"(.*\._?)?roster", ""),
    (r"games/(?P<game>\w+)/.*rulebook\.py", r"words\.(say|rule)", "{game}.rule."),
    (r"games/(?P<game>\w+)/.*rulebook\.py", r"words\.chapter", "{game}.rule.chapter."),
    (r"games/(?P<game>\w+)/kit/.*", r"wording\(game\)\.say", "{game}.rule."),
    (r"games/towers/kit/.*", r"say", "towers.rule."),
)


class PythonSource:
    def __init__(self, package: Path):
        self._files, self._parents, self._calls = {}, {}, defaultdict(list)
        for path in sorted(package.rglob("*.py")):
            module = ast.parse(path.read_bytes())
            for node in ast.walk(module):
                self._files[node] = path.relative_to(package).as_posix()
                self._parents.update(dict.fromkeys(ast.iter_child_nodes(node), node))
                if isinstance(node, ast.Call):
                    self._calls[ast.unparse(node.func)].append(node)

    def keys(self) -> Iterator[tuple[str, str]]:
        """Each key with the place that asks for it."""
        for callee, calls in self._calls.items():
            for call in calls:
                file = self._files[call]
                helps = [one.value for one in call.keywords if one.arg == "help"]
                if callee.endswith(("Option", "Argument")) and helps:
                    prefix, argument = "", helps[0]
                elif call.args and (prefix := _prefix(file, callee)) is not None:
                    argument = call.args[0]
                else:
                    continue
                # A rule has a title, a gist, and a clause for each keyword.
                clauses = [".gist", *(f".{one.arg or ANY}" for one in call.keywords)]
                endings = ["", *clauses] if callee == "words.rule" else [""]
                for text, ending in product(self._texts(argument, ()), endings):
                    yield prefix + text + ending, f"{file}:{call.lineno}"

    def _texts(self, node, seen) -> set[str]:
        """Every text that an expression may be."""
        texts = set()
        for value in self._values(node, seen):
            match value:
                case ast.Constant(str() | int()):
                    texts.add(str(value.value))
                case ast.Constant(None):
                    pass
                case ast.JoinedStr(parts) if value not in seen:
                    choices = (self._texts(part, (*seen, value)) for part in parts)
                    texts.update(map("".join, product(*choices)))
                case _:
                    texts.add(ANY)
        return texts

    def _values(self, node, seen) -> list[ast.AST]:
        """The expressions that an expression may stand for."""
        match node:
            case ast.IfExp():
                choices = [node.body, node.orelse]
            case ast.FormattedValue() | ast.NamedExpr():
                choices = [node.value]
            case ast.Subscript(table) | ast.Call(ast.Attribute(table, "get")):
                choices = [*self._parts(table, "values", seen), *getattr(node, "args", [])[1:]]
            case ast.Name() if node not in seen:
                choices = self._bindings(node, (*seen, node))
            case _:
                return [node]
        return [value for choice in choices for value in self._values(choice, (*seen, node))]

    def _bindings(self, name, seen) -> list[ast.AST]:
        """What the nearest scope that sets a name sets it to."""
        scope = name
        while scope := self._parents.get(scope):
            found = []
            if isinstance(scope, ast.FunctionDef | ast.AsyncFunctionDef):
                found = self._arguments(scope, name.id)
                setters = list(ast.walk(scope))
            elif isinstance(scope, ast.Module):
                setters = scope.body
            else:
                setters = getattr(scope, "generators", [scope] * isinstance(scope, ast.For))
            for node in setters:
                if isinstance(node, ast.Assign):
                    found += _unpacked(node.targets[0], node.value, name.id)
                elif isinstance(node, ast.AugAssign):
                    found += _unpacked(node.target, node.value, name.id)
                elif isinstance(node, ast.For | ast.comprehension) and _sets(node, name.id):
                    for item in self._items(node.iter, seen):
                        found += _unpacked(node.target, item, name.id)
            if found:
                return found
        return [ast.AST()]

    def _items(self, iterable, seen) -> list[ast.AST]:
        """What a loop goes through."""
        match iterable:
            case ast.Call(ast.Attribute(table, "items")):
                keys, values = (self._parts(table, part, seen) for part in ("keys", "values"))
                return [ast.Tuple(pair) for pair in zip(keys, values, strict=True)]
            case ast.Call(ast.Name("enumerate"), [inner, *_]):
                return [ast.Tuple([ast.AST(), item]) for item in self._items(inner, seen)]
        return self._parts(iterable, "keys", seen)

    def _parts(self, collection, side, seen) -> list[ast.AST]:
        """A sequence's items, or one side of a dictionary's."""
        parts = []
        for value in self._values(collection, seen):
            written = getattr(value, side if isinstance(value, ast.Dict) else "elts", None)
            parts += [part or ast.AST() for part in written or [None]]
        return parts

    def _arguments(self, function, name) -> list[ast.AST]:
        """What a function's callers give for one of its parameters."""
        names = [one.arg for one in (*function.args.posonlyargs, *function.args.args)]
        if name not in names:
            return []
        is_method = isinstance(self._parents[function], ast.ClassDef)
        place, found = names.index(name) - is_method, []
        for call in self._calls.get(f"self.{function.name}" if is_method else function.name, []):
            if self._reaches(call, function):
                found += call.args[place : place + 1]
                found += [one.value for one in call.keywords if one.arg == name]
        is_public_method = is_method and not function.name.startswith("_")
        return [*found, ast.AST()] if is_public_method or not found else found

    def _reaches(self, call, function) -> bool:
        module, home = call, self._files[function].removesuffix(".py").replace("/", ".")
        while module in self._parents:
            module = self._parents[module]
        return self._files[call] == self._files[function] or any(
            node.module == f"torreon.{home}" and function.name in [one.name for one in node.names]
            for node in module.body
            if isinstance(node, ast.ImportFrom)
        )


def _prefix(file: str, callee: str) -> str | None:
    for folder, call, prefix in _PREFIXED:
        if (found := re.fullmatch(folder, file)) and re.fullmatch(call, callee):
            return prefix.format(**found.groupdict()).replace("_", "-")
    return "" if _WHOLE_KEY.fullmatch(callee) else None


def _sets(loop, name) -> bool:
    return bool(_unpacked(loop.target, ast.AST(), name))


def _unpacked(target, value, name) -> list[ast.AST]:
    """The part of a value that an assignment gives to a name."""
    if not isinstance(target, ast.Tuple):
        return [value] if getattr(target, "id", None) == name else []
    parts = getattr(value, "elts", [ast.AST()] * len(target.elts))
    pairs = zip(target.elts, parts, strict=False)
    return [found for one, part in pairs for found in _unpacked(one, part, name)]


# The keys of the browser's store can look like a catalogue's.
_STORE_CALLS = ("recall(", "remember(", "forget(", "forgetUnscoped(", "withhold(", "share(")


def script_keys(package: Path, topics: set[str]) -> Iterator[tuple[str, str]]:
    """What `t` is given, and any other text that begins as the keys of a topic do."""
    for path in sorted(package.rglob("*.js")):
        source = path.read_text(encoding="utf-8")
        # Overlapping, because one template may stand within another.
        for found in re.finditer(r'(?=(\bt\(\s*)?(["`])((?:[\w.-]|\$\{[^{}]*\})+)\2)', source):
            key = re.sub(r"\$\{[^{}]*\}", ANY, found[3])
            is_other = key.endswith((".", ".css", ".js", ".svg"))
            is_other |= source.endswith(_STORE_CALLS, 0, found.start())
            if found[1] or (key.partition(".")[0] in topics and "." in key and not is_other):
                line = source.count("\n", 0, found.start()) + 1
                yield key, f"{path.relative_to(package).as_posix()}:{line}"
