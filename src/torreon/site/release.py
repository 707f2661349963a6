"""Writes the service worker, with a checksum of each file so that it takes a release whole."""

import hashlib
import json
import re
from pathlib import Path

from torreon.site.folder import WRONG_ADDRESS, files_in
from torreon.site.pages import SERVICE_WORKER, WEB, write_text

_STAMP = re.compile(r'  <meta name="torreon-release" content="\w+">\n  ')
_PAGE = "index.html"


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
