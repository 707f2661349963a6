"""The folder or ZIP file that a site goes into. It changes only once the new site is ready."""

import json
import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from pathlib import Path

from torreon.language import Message, printable
from torreon.records.files import file_error
from torreon.site import SiteError

# Lists the files that were written, and so may be replaced.
INVENTORY = ".torreon-site.json"
FORMAT = 1
# Hosts send this page for an address that has nothing.
WRONG_ADDRESS = "404.html"
GIT_ATTRIBUTES = ".gitattributes"

_DRAFT = ".torreon-draft-"
# File managers leave these in any folder that someone has looked at.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_READABLE_BY_ALL = 0o100644 << 16


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """Gives an empty folder, whose content takes the place of the site in `target`.

    Whatever someone has added beside that site, such as `.git` or `CNAME`, stays.
    """
    try:
        with ExitStack() as tidying:
            _own_entries(target)
            for folder in reversed([target, *target.parents]):
                if not folder.exists():
                    folder.mkdir()
                    tidying.callback(_remove_if_empty, folder)
            for left_by_a_killed_build in target.glob(f"{_DRAFT}*"):
                shutil.rmtree(left_by_a_killed_build)
            # The draft is inside the target, so that a rename can move it in.
            work = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=target))
            tidying.callback(shutil.rmtree, work, ignore_errors=True)
            draft, aside = work / "new", work / "old"
            draft.mkdir()
            aside.mkdir()

            yield draft
            # The folder's owner may have their own version of these, which then stays.
            for name in (WRONG_ADDRESS, GIT_ATTRIBUTES):
                if os.path.lexists(target / name) and target / name not in _own_entries(target):
                    (draft / name).unlink(missing_ok=True)
            inventory = {"format": FORMAT, "files": files_in(draft)}
            (draft / INVENTORY).write_text(json.dumps(inventory, indent=1), encoding="utf-8")
            _swap(target, draft, aside)
    except OSError as error:
        raise file_error("write", target, error) from None


def files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _own_entries(target: Path) -> list[Path]:
    """Lists an earlier build's top-level entries. Refuses a folder that no build wrote."""
    if not os.path.lexists(target):
        return []
    if not target.is_dir():
        raise _refusal("site.error.not_folder", target)
    entries = [
        entry
        for entry in target.iterdir()
        if entry.name not in _LITTER and not entry.name.startswith(_DRAFT)
    ]
    if not entries:
        return []
    written = _written(target)
    tops = {name.split("/")[0] for name in written}
    ours = [entry for entry in entries if entry.name in tops]
    for entry in ours:
        for path in [entry, *entry.rglob("*")]:
            known = path.relative_to(target).as_posix() in written or path.name in _LITTER
            if path.is_symlink() or not (known or path.is_dir()):
                raise _refusal("site.error.foreign_file", path)
    return ours


def _written(target: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError):
        inventory = json.loads((target / INVENTORY).read_bytes())
        if inventory["format"] == FORMAT:
            return {INVENTORY, *map(str, inventory["files"])}
    raise _refusal("site.error.foreign_folder", target)


def _swap(target: Path, draft: Path, aside: Path) -> None:
    # The folder is checked again, because someone may have added a file during the build.
    leaving = [(entry, aside / entry.name) for entry in _own_entries(target)]
    coming = [(entry, target / entry.name) for entry in sorted(draft.iterdir())]
    with ExitStack() as undoing:
        for source, destination in leaving + coming:
            if os.path.lexists(destination):
                raise _refusal("site.error.foreign_file", destination)
            source.rename(destination)
            undoing.callback(destination.rename, source)
        undoing.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _refusal(key: str, path: Path) -> SiteError:
    return SiteError(Message(key, path=printable(str(path))))


def zipped(site: Path) -> bytes:
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in files_in(site):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, (site / name).read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
