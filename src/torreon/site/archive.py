"""The site as one ZIP file, for a host that takes a site by drag and drop."""

import zipfile
from io import BytesIO
from pathlib import Path

from torreon.records.files import write_atomically
from torreon.site.folder import files_in

_READABLE_BY_ALL = 0o100644 << 16


def write_archive(site: Path, file: Path) -> None:
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in files_in(site):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, (site / name).read_bytes(), zipfile.ZIP_DEFLATED)
    write_atomically(file, content.getvalue())
