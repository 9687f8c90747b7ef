"""The console, and what it can show."""

from __future__ import annotations

import codecs
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.console import Console

_EAST_ASIAN_CODE_PAGES = (932, 936, 949, 950)


def console(file: TextIO | None = None) -> Console:
    """Return a console that reads no markup in strings: style comes only from `rich.text.Text`."""
    from rich.console import Console  # here, so that `solve` starts without it

    return Console(file=file, markup=False, emoji=False, highlight=False)


def can_show_arrows(encoding: str | None) -> bool:
    """Return whether a console has the arrows, and gives each one column.

    CP949 has all eight, but draws them two columns wide, which would break the grid.
    """
    try:
        is_unicode = codecs.lookup(encoding or "ascii").name.startswith("utf")
    except LookupError:
        return False
    # Python calls every Windows console UTF-8, but the old one takes its widths from its code page.
    return is_unicode and ("WT_SESSION" in os.environ or _code_page() not in _EAST_ASIAN_CODE_PAGES)


def _code_page() -> int | None:
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.kernel32.GetConsoleOutputCP())
    return None
