"""Writes the page for the static site: its lobby and words as files, and its service worker."""

import hashlib
import json
import re
import shutil
from html import escape
from pathlib import Path

from torreon.json_types import Json
from torreon.language import LANGUAGES, Message, catalogue
from torreon.site.folder import GIT_ATTRIBUTES, WRONG_ADDRESS, files_in
from torreon.site.host import STAND_INS
from torreon.table import lobby

WEB = Path(__file__).parents[1] / "web"
SERVICE_WORKER = "service-worker.js"
_PYTHON_WORKER = "python-worker.js"

# The other features need a server.
FEATURES = ("coach", "kit", "learn", "offline")

_TRANSPORT = '<meta name="torreon-transport" content="server">'
_HEAD = """\
<meta name="torreon-transport" content="worker">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'">
    <meta name="torreon-python-bytes" content="{python_bytes}">
    <link rel="preload" href="data/games.json" as="fetch" crossorigin>
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icons/192.png">"""

# A host that publishes from Git would otherwise convert line ends, and so break the checksums.
_GIT_ATTRIBUTES = "* -text\n"
_STAMP = re.compile(r'  <meta name="torreon-release" content="\w+">\n  ')
_PAGE = "index.html"


def write_pages(site: Path) -> None:
    _copy_files(WEB / "assets", site / "assets")
    shutil.copyfile(WEB / _PYTHON_WORKER, site / _PYTHON_WORKER)
    _copy_files(Path(__file__).parent / "icons", site / "icons")
    page = (WEB / "index.html").read_text(encoding="utf-8")
    head = _HEAD.format(python_bytes=_python_bytes(site))
    write_text(site / "index.html", page.replace(_TRANSPORT, head))

    write_text(site / WRONG_ADDRESS, _wrong_address_page())
    write_text(site / GIT_ATTRIBUTES, _GIT_ATTRIBUTES)

    _write_json(site / "manifest.json", _manifest())
    _write_json(site / "data" / "games.json", _lobby())
    for language in LANGUAGES:
        _write_json(site / "data" / "words" / f"{language}.json", catalogue(language).to_json())


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def _wrong_address_page() -> str:
    page = Path(__file__).with_name(WRONG_ADDRESS).read_text(encoding="utf-8")
    words = (
        f'<p lang="{language}">{escape(catalogue(language).say(Message("web.error.no_page")))}</p>'
        for language in LANGUAGES
    )
    return page.replace("{words}", "".join(words))


def _write_json(path: Path, content: object) -> None:
    write_text(path, json.dumps(content, ensure_ascii=False))


def _copy_files(source: Path, target: Path) -> None:
    """Copies content but not modes, which are read-only in some installations."""
    target.mkdir(parents=True, exist_ok=True)
    for path in source.glob("[!.]*"):
        shutil.copyfile(path, target / path.name)


def _python_bytes(site: Path) -> int:
    """The size of what `python-worker.js` counts as it arrives."""
    fetched = ("torreon.zip", "pyodide/*.wasm", "pyodide/*.zip", "pyodide/*-lock.json")
    return sum(path.stat().st_size for pattern in fetched for path in site.glob(pattern))


def _lobby() -> lobby.Lobby:
    games = lobby.games(list(FEATURES))
    bots = [level for level in games["bots"] if level not in STAND_INS]
    return {**games, "bots": bots, "ready_kits": True}


def _manifest() -> Json:
    icons = [
        {"src": f"icons/{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in (192, 512)
    ]
    return {
        "name": "Torreón",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#3b2f63",
        "theme_color": "#3b2f63",
        "icons": icons,
    }


def seal(site: Path) -> None:
    page = _STAMP.sub("", (site / _PAGE).read_text(encoding="utf-8"))
    program = (WEB / SERVICE_WORKER).read_text(encoding="utf-8")
    # Hosts often refuse to serve hidden files, and treat the page for a wrong address specially.
    checksums = {
        name: _checksum((site / name).read_bytes())
        for name in files_in(site)
        if name not in (_PAGE, SERVICE_WORKER, WRONG_ADDRESS) and not name.startswith(".")
    }
    name = _checksum(json.dumps([page, program, checksums]).encode())[:16]
    release = json.dumps({"name": name, "files": checksums}, indent=1)
    # Some hosts add to a page's HTML, so the page has a stamp in place of a checksum.
    stamp = f'  <meta name="torreon-release" content="{name}">\n  '
    write_text(site / _PAGE, page.replace("</head>", f"{stamp}</head>"))
    write_text(site / SERVICE_WORKER, f"const RELEASE = {release};\n\n{program}")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
