"""Joins the page's files. What goes where follows from `index.html` and from the imports."""

import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase

from torreon.server.bundle.modules import Module, already_loaded, convert

FIRST, LATER, STYLES = "first.js", "later.js", "css/all.css"

_MAIN = "js/main.js"
_LOADER = "js/bundle/loader.js"
_ENCLOSED = "js/bundle/enclosed.js"
# What every visit imports by a name that it works out.
_AT_START = (_MAIN, "js/transport/server.js", "js/features/*/index.js")
_NOT_FOR_THE_SERVER = (_LOADER, "js/offline/*", "js/transport/worker.js")

_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="(css/[\w-]+\.css)" ?/?>\n')
_SCRIPT = re.compile(r'<script type="module" src="([^"]+)"')
_ADDRESS = re.compile(r'\b(href|src)="((?:art|css|js)/[^"]+)"')


@dataclass(frozen=True)
class File:
    plain: bytes
    compressed: bytes


@dataclass(frozen=True)
class Bundle:
    """`files` are served below `v/VERSION/`, and `page` refers to them there."""

    version: str
    page: str
    files: Mapping[str, File]
    exports: Mapping[str, tuple[str, ...]]


def build(
    sources: Mapping[str, bytes], enclosed: Mapping[str, bytes], lasting: Mapping[str, bytes]
) -> Bundle:
    """`enclosed` and `lasting` hold JSON by address: to go with the scripts, and beside them."""
    modules = {
        name: convert(name, _text(content))
        for name, content in sources.items()
        if name.endswith(".js") and not _matches(name, _NOT_FOR_THE_SERVER)
    }
    # The functions count too: another release may convert the same source differently.
    version = _version(sources, [*enclosed.items(), *lasting.items(), repr(modules)])
    folder = f"v/{version}/"
    addresses = {address: f"{folder}{address}.json" for address in lasting}
    modules[_ENCLOSED] = convert(_ENCLOSED, _enclosing(enclosed, addresses))

    page = _text(sources["index.html"])
    made = {
        **_scripts(modules, _text(sources[_LOADER]), {*_SCRIPT.findall(page)} - {_MAIN}),
        STYLES: "\n".join(_text(sources[name]) for name in _STYLESHEET.findall(page)),
    }
    contents = {
        **sources,
        **{name: text.encode() for name, text in made.items()},
        **{f"{address}.json": answer for address, answer in lasting.items()},
    }
    return Bundle(
        version,
        _page_using(page, folder),
        {name: File(plain, gzip.compress(plain, 6, mtime=0)) for name, plain in contents.items()},
        {name: module.exports for name, module in modules.items()},
    )


def _scripts(modules: Mapping[str, Module], loader: str, separate: set[str]) -> dict[str, str]:
    """Modules with a script tag of their own stay `separate`: they run even if the rest fail."""

    def functions(names: Iterable[str]) -> str:
        entries = (
            f'"{name}": {already_loaded(name) if name in separate else modules[name].function},\n'
            for name in sorted(names)
        )
        return f"{{\n{''.join(entries)}}}"

    first = _with_needs(modules, [name for name in modules if _matches(name, _AT_START)])
    return {
        FIRST: f"{loader}\nstart({functions(first)});\n",
        LATER: f"export default {functions(_with_needs(modules, modules) - first)};\n",
    }


def _with_needs(modules: Mapping[str, Module], names: Iterable[str]) -> set[str]:
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) in found:
            continue
        found.add(name)
        for needed in modules[name].needs:
            if needed not in modules:
                raise ValueError(f"{name} imports {needed}, which the server does not have")
            waiting.append(needed)
    return found


def _page_using(page: str, folder: str) -> str:
    first_link = next(_STYLESHEET.finditer(page))
    joined = first_link[0].replace(first_link[1], STYLES)
    page = page[: first_link.start()] + joined + _STYLESHEET.sub("", page[first_link.end() :])
    return _ADDRESS.sub(rf'\1="{folder}\2"', page).replace(folder + _MAIN, folder + FIRST)


def _enclosing(answers: Mapping[str, bytes], addresses: Mapping[str, str]) -> str:
    parsed = {address: json.loads(answer) for address, answer in answers.items()}
    return (
        f"export const enclosed = {json.dumps(parsed, separators=(',', ':'))};\n"
        f"export const lasting = {json.dumps(addresses)};\n"
    )


def _version(sources: Mapping[str, bytes], others: object) -> str:
    return hashlib.sha256(repr([sorted(sources.items()), others]).encode()).hexdigest()[:12]


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _text(content: bytes) -> str:
    return content.decode().replace("\r\n", "\n")
