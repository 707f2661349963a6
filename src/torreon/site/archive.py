"""The site as one ZIP file, for a host that takes a site by drag and drop."""

import zipfile
from io import BytesIO
from pathlib import Path

from torreon.site.folder import files_in

_READABLE_BY_ALL = 0o100644 << 16


def zipped(site: Path) -> bytes:
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in files_in(site):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, (site / name).read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
