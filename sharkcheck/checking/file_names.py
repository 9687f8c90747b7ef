"""Names that any file system takes, and that stay apart on one that ignores case."""

import re
import unicodedata

_FORBIDDEN = r'[\x00-\x1f<>:"/\\|?*]|[. ]$'
_DEVICE = r"^(?=(?i:con|prn|aux|nul|conin\$|conout\$|com[0-9¹²³]|lpt[0-9¹²³]) *(?:\.|$))"


class FileNames:
    """The names given out in one folder."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def new(self, wanted: str) -> str:
        """Return a name like the one wanted, and unlike any before it: `main.py`, then `main (2).py`."""
        name = first = re.sub(f"{_FORBIDDEN}|{_DEVICE}", "_", unicodedata.normalize("NFC", wanted))
        while _folded(name) in self._uses:
            self._uses[_folded(first)] += 1
            name = re.sub(r"^\.*[^.]*", rf"\g<0> ({self._uses[_folded(first)]})", first)
        self._uses[_folded(name)] = 1
        return name


def _folded(name: str) -> str:
    return name.upper().casefold()  # Windows compares capitals, and macOS folds
