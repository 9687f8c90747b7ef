"""What a class hands in: folders, and zips as people and their tools make them."""

import io
import warnings
import zipfile
from pathlib import Path

from tests.folders import saved


class LegacyName(zipfile.ZipInfo):
    """An entry whose name has no UTF-8 flag."""

    def __init__(self, name, encoding, system):
        super().__init__(name)
        self.encoding, self.create_system = encoding, system

    def _encodeFilenameFlags(self):
        return self.filename.encode(self.encoding), self.flag_bits


def zipped(entries, method=zipfile.ZIP_STORED):
    """The bytes of a zip of a dict, or of pairs if a name comes twice."""
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, content in entries.items() if isinstance(entries, dict) else entries:
            archive.writestr(name, content)
    return data.getvalue()


def encrypted(data):
    """A zip with its first entry marked as encrypted."""
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + bytes([data[flags] | 1]) + data[flags + 1 :]


def laid_out(files):
    """Write a dict of paths and contents below the working folder."""
    for path, content in files.items():
        saved(Path(path), content)
