"""Makes an ES module into a function for `web/js/bundle/loader.js`.

This is no parser. It counts on Prettier, which puts every import and export at a line's start.
"""

import json
import posixpath
import re
from dataclasses import dataclass

# Types and remarks are a large share of the bytes. Only those with lines of their own go.
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(
    r"^import (?:(?P<default>[\w$]+),? )?(?:\{(?P<names>[^}]*)\} |\* as (?P<whole>[\w$]+) )?"
    r'(?:from )?"(?P<path>\.[^"]+)";',
    re.MULTILINE,
)
_EXPORT_LIST = re.compile(
    r'^export \{(?P<names>[^}]*)\}(?: from "(?P<path>\.[^"]+)")?;', re.MULTILINE
)
_EXPORT = re.compile(
    r"^export (?=(?P<kind>(?:async )?function\*?|class|const) (?P<name>[\w$]+))", re.MULTILINE
)
_EXPORT_DEFAULT = re.compile(r"^export default (?!(?:async )?function|class)", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r"(?<![\w$.])import\(")


@dataclass(frozen=True)
class Module:
    function: str
    needs: tuple[str, ...]
    exports: tuple[str, ...]


def convert(name: str, source: str) -> Module:
    """`name` is the module's path below the page's folder."""
    return _Conversion(name).run(source)


def already_loaded(path: str) -> str:
    """The function for a module that the browser loads by itself."""
    return f"() => import({json.dumps(f'./{path}')})"


class _Conversion:
    def __init__(self, name: str) -> None:
        self._name = name
        # For each import statement, its module and the assignments that it makes.
        self._imports: list[tuple[str, list[str]]] = []
        self._variables: list[str] = []
        self._exports: dict[str, str] = {}
        self._functions: list[str] = []

    def run(self, source: str) -> Module:
        body = _IMPORT.sub(self._take_import, _COMMENT.sub("", source))
        body = _EXPORT_LIST.sub(self._take_list, body)
        body = _EXPORT.sub(self._take_declaration, body)
        body = _EXPORT_DEFAULT.sub(self._take_default, body)
        if statement := _LEFT_OVER.search(body):
            raise ValueError(f"{self._name}: the bundle cannot hold `{statement[0]}`")
        body = _DYNAMIC_IMPORT.sub("$module.load(", body).replace("import.meta.url", "$module.url")
        exported = ", ".join(f"{name}: {local}" for name, local in self._exports.items())
        # In brackets, a function is compiled as the file is parsed, away from the page's thread.
        function = (
            f"(async function ($module) {{\n{self._head()}{body}\nreturn {{ {exported} }};\n}})"
        )
        return Module(function, tuple(path for path, _ in self._imports), tuple(self._exports))

    def _head(self) -> str:
        variables = f"let {', '.join(self._variables)};\n" if self._variables else ""
        imports = ", ".join(
            f"[{json.dumps(path)}, ($) => {{ {'; '.join(assignments)} }}]"
            for path, assignments in self._imports
        )
        return f"{variables}await $module.link([{imports}], {{ {', '.join(self._functions)} }});\n"

    def _take_import(self, found: re.Match[str]) -> str:
        values = {local: f"$.{name}" for name, local in _pairs(found["names"] or "")}
        if found["default"]:
            values[found["default"]] = "$.default"
        if found["whole"]:
            values[found["whole"]] = "$"
        self._add_import(found["path"], values)
        return ""

    def _take_list(self, found: re.Match[str]) -> str:
        pairs = _pairs(found["names"])
        if found["path"]:
            self._add_import(found["path"], {f"${name}": f"$.{own}" for own, name in pairs})
            pairs = [(f"${name}", name) for _, name in pairs]
        self._exports |= {name: local for local, name in pairs}
        return ""

    def _take_declaration(self, found: re.Match[str]) -> str:
        self._exports[found["name"]] = found["name"]
        if "function" in found["kind"]:
            self._functions.append(found["name"])
        return ""

    def _take_default(self, _: re.Match[str]) -> str:
        self._exports["default"] = "$default"
        return "const $default = "

    def _add_import(self, path: str, values: dict[str, str]) -> None:
        module = posixpath.normpath(posixpath.join(posixpath.dirname(self._name), path))
        self._imports.append((module, [f"{local} = {value}" for local, value in values.items()]))
        self._variables += values


def _pairs(names: str) -> list[tuple[str, str]]:
    """`a, b as c` gives (a, a) and (b, c)."""
    words = [each.split() for each in names.split(",") if each.strip()]
    return [(each[0], each[-1]) for each in words]
