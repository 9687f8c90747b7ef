"""Writing a command that a user can paste."""

import re
import shlex
import subprocess
import sys
from collections.abc import Sequence

_PLAIN_ON_WINDOWS = re.compile(r"[\w:./\\-]+")
_SPECIAL_IN_QUOTES = re.compile(r'["%!$`“”„]')
"""What cmd or PowerShell acts on even between quotation marks."""


def command_line(words: Sequence[str], *, windows: bool = sys.platform == "win32") -> str | None:
    """Return a line that a shell reads as these words, or None if there is none that is safe to paste."""
    if not all(word.isprintable() for word in words):
        return None
    if not windows:
        return shlex.join(words)
    if any(map(_SPECIAL_IN_QUOTES.search, words)):
        return None
    # list2cmdline quotes only for a space, and knows what to do with a backslash before the closing mark.
    return " ".join(
        word if _PLAIN_ON_WINDOWS.fullmatch(word) else '"' + subprocess.list2cmdline([f" {word}"])[2:]
        for word in words
    )
